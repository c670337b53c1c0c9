    /* With no time, a level could begin any sentence, so more is asked of the rest. */
undated:
    //> [main] INFO org.shop.Cart - paid
    undated_name dash              { ENDS($dash, ONE_BLANK); }
    //> WARN org.shop.Cart: no card
  | undated_class separator        { ENDS($separator, ONE_BLANK); }
    //> DEBUG [main] - query sent
  | level_boxes dash               { ENDS($dash, ONE_BLANK); }
    //> 212 [main] INFO  org.shop.Cart client 7 - paid
  | nested dash                    { ENDS($dash, ONE_BLANK); }
    //> INFO  - 2026-03-02 10:00:01.120; org.shop.Cart; paid
  | simple TIME ";" any_name ";"[end]  { IS($any_name, LOGGER); ENDS($end, ONE_BLANK); }
    /* More cells make it a table's row, or a service wrapper's line. */
  | piped_simple any_cell          { p->kept = 0; }
  ;

    //> INFO - paid
simple: LEVEL "-"[dash]            { ENDS($dash, ONE_BLANK); };
piped_simple: LEVEL "|"[pipe]      { ENDS($pipe, ONE_BLANK); };

boxes: box | boxes box;
thread_and_level: boxes level | level_boxes;
undated_class: LEVEL CLASS | LEVEL DOMAIN | thread_and_level CLASS | elapsed LEVEL CLASS | undated_class aside;
undated_name:
    thread_and_level DOMAIN
  | thread_and_level CALLER
  | thread_and_level NAME
  | thread_and_level place
  | thread_and_level plain_name    { IS($plain_name, LOGGER); }
  | undated_name aside
  ;

    /* Log4j's TTCC layout, whose nested context is any words between the logger and the dash. */
elapsed: NUMBER                    { IS($NUMBER, ELAPSED); };
nested:
    elapsed boxes level any_name   { IS($any_name, LOGGER); }
  | elapsed level_boxes any_name   { IS($any_name, LOGGER); }
  | nested nested_word             { IS($nested_word, NDC); }
  | nested aside
  ;
nested_word: any_name | THREAD_WORD | NUMBER;
