    /* A time and a level, then any of a thread, a logger, a place and context, then a separator. */
usual:
    //> 10:00:01.120 [main] INFO org.shop.Cart - paid
    //> 10:00:01.120 [main] INFO org.shop.Cart -user="ann" cart="7"- paid
    //> 2026-03-02 10:00:01,120 INFO [main] org.shop.Cart: paid
    //> 2026-03-02 10:00:01,120 INFO  org.shop.Cart                  [] - paid
    //> 2026-03-02T10:00:01.120+0000 [id=31]	INFO	jenkins.Init#onAttained: Started
    class_named separator          { ENDS($separator, ONE_BLANK); }
  | named separator                { ENDS($separator, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 [main] WARN  root - no cache
  | plainly_named dash             { ENDS($dash, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 [main] WARN  org.shop.Cart pay - no card
  | class_named WORD dash          { ENDS($dash, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 ERROR [stderr] (default task-1) no card
  | first_label PARENS             { ENDS($PARENS, ONE_BLANK); }
  | first_label NUMBERED_BOX       { ENDS($NUMBERED_BOX, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 INFO [main] [org.shop.Cart] - paid
  | first_label separator          { ENDS($separator, ONE_BLANK); }
    /* GlassFish's message is on the next line. */
  | labelled "[["[end]             { ENDS($end, NEXT_LINE); }
  | labelled separator             { ENDS($separator, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 INFO  [main]: ql.Driver (Driver.java:compile(400)) - compiled
  | parted_name "-"[dash]          { ENDS($dash, ONE_BLANK); }
  ;

    /* A time, and what stands between it and the level. In `boxed`, that may include the thread. */
timed: TIME | timed "-" | timed ":" | timed early_part;
boxed:
    timed box
  | timed PARENS
  | timed THREAD_WORD
    //> [main] 2026-03-02 10:00:01,120 INFO  org.shop.Cart - paid
  | boxes TIME
  | boxed box
  | boxed "-"
  | boxed early_part
  ;
host: WORD | NAME | THREAD_WORD | CAPITALS;
early_part: NUMBER | CLASS | DOMAIN | NAME | FILE_PLACE;

    /* A time and a level, with no thread so far. */
head:
    //> 2026-03-02 10:00:01,120 INFO  server.port is 80
    //> [2026-03-02 10:00:01,120] INFO [Producer clientId=a] closing (org.shop.Producer)
    timed level                    { ENDS($level, LEVEL_PADDING); }
    //> ERROR [2026-03-02 10:00:01,120] org.shop.Errors: request failed
  | LEVEL TIME                     { ENDS($TIME, ONE_BLANK); }
    //> [WARN] [03/25/2026 10:00:01.120] [shop-dispatcher-3] mailbox is full
  | BOXED_LEVEL TIME               { ENDS($TIME, ONE_BLANK); }
  | TIGHT_LEVEL TIME               { ENDS($TIME, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 web-1 shop-run.jar[4711] INFO  [org.shop.Cart] (main) paid
  | timed host PROCESS LEVEL       { IS($host, HOST); ENDS($LEVEL, LEVEL_PADDING); }
    //> 260302 100001 148 INFO dfs.DataNode$Responder: block received
  | PACKED_TIME NUMBER LEVEL       { ENDS($LEVEL, LEVEL_PADDING); }
  ;

    /* The same with a thread. */
threaded:
    //> 10:00:01.120 [main] INFO  [Producer clientId=a] closing
    boxed level                    { ENDS($level, LEVEL_PADDING); }
  | boxed TIGHT_LEVEL              { ENDS($TIGHT_LEVEL, ONE_BLANK); }
    //> INFO  [GossipStage:1] 2026-03-02 10:00:01,120 Gossiper.java:1253 - node is down
  | level_boxes TIME
        {
            /* A plain name that is alone between the level and the time is a thread's. */
            if ($TIME == 2 && p->parts[1].role == JL_LIKE_NAME)
                p->parts[1].role = JL_LIKE_THREAD;
            ENDS($TIME, ONE_BLANK);
        }
    //> 2026-03-02 10:00:01,120 WARN [main] Note: no cache
  | head THREAD_BOX                { ENDS($THREAD_BOX, ONE_BLANK); }
  | head NUMBERED_BOX              { ENDS($NUMBERED_BOX, ONE_BLANK); }
  | head WORD_BOX                  { ENDS($WORD_BOX, ONE_BLANK); }
  | timed TIGHT_LEVEL THREAD_BOX   { ENDS($THREAD_BOX, ONE_BLANK); }
  ;
level_boxes: LEVEL box | level_boxes box;

    /* Parts that could be the message's own. */
doubtful:
    //> 2026-03-02 10:00:01,120 INFO [IPC Server handler 4 on 8020] org.shop.Rpc: call queued
    head BOX
    //> 2026-03-02 10:00:01.120 INFO  (qtp1-20) [c:films s:shard1] o.a.s.c.S.Request path=/select
  | head PARENS
  | timed TIGHT_LEVEL BOX
  | threaded other_box
  | threaded PARENS
  | doubtful other_box
  | elapsed LEVEL PARENS
  ;
other_box: BOX | WORD_BOX | THREAD_BOX;
lead: head | threaded | doubtful;

    /* A logger or a place that is not in brackets. Some need no separator after them. */
named:
    class_named PARENS
  | class_named SETTINGS
  | class_named place
  | class_named BOX
  | class_named WORD_BOX
  | class_named NUMBERED_BOX
  | class_named logger_box
  | later_class THREAD_BOX
    //> 02-Mar-2026 10:00:01.120 INFO [main] org.shop.Server.start Starting service [Catalina]
  | lead CALLER                    { ENDS($CALLER, ONE_BLANK); }
  | lead FILE_PLACE                { ENDS($FILE_PLACE, ONE_BLANK); }
  | lead DOMAIN
  | lead NAME
  | lead PLACE
    //> 2026-03-02 10:00:01,120 INFO  [qtp1-20] *SYSTEM org.shop.Cart - paid
  | lead THREAD_WORD CLASS
  | lead CAPITALS CLASS
  | lead CAPITALS FILE_PLACE
  | head SETTINGS CLASS
  | name_label CLASS
  | later_name_label CLASS
  | name_label DOMAIN
  | name_label NAME
  | name_label CALLER              { ENDS($CALLER, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 INFO o.s.Cart [main] paid
  | first_class THREAD_BOX         { ENDS($THREAD_BOX, ONE_BLANK); }
  | class_named PLACE_BOX          { ENDS($PLACE_BOX, ONE_BLANK); }
  | named aside
  | named place
  ;
class_named: first_class | later_class;
first_class: head CLASS            { ENDS($CLASS, ANY_SPACES); };
later_class:
    threaded CLASS                 { ENDS($CLASS, ANY_SPACES); }
  | doubtful CLASS                 { ENDS($CLASS, ANY_SPACES); }
  ;
plainly_named: lead plain_name     { IS($plain_name, LOGGER); } | plainly_named box;

    /* A logger or a place in brackets. After a `first_label`, the thread is still to come. */
name_label: head NAME_BOX          { ENDS($NAME_BOX, ONE_BLANK); };
later_name_label:
    threaded NAME_BOX              { ENDS($NAME_BOX, ONE_BLANK); }
  | doubtful NAME_BOX              { ENDS($NAME_BOX, ONE_BLANK); }
  ;
first_label:
    name_label
  | head CLASS_BOX                 { ENDS($CLASS_BOX, ONE_BLANK); }
    //> 2026-03-02 10:00:01,120 INFO  traceId=4bf9, spanId=00f0 [org.shop.Cart] (main) paid
  | head SETTINGS CLASS_BOX        { ENDS($CLASS_BOX, ONE_BLANK); }
  ;
labelled:
    first_label THREAD_BOX         { ENDS($THREAD_BOX, ONE_BLANK); }
  | first_label PLACE_BOX          { ENDS($PLACE_BOX, ONE_BLANK); }
  | first_label logger_box
  | first_label BOX
  | first_label WORD_BOX
  | later_name_label
  | threaded CLASS_BOX             { ENDS($CLASS_BOX, ONE_BLANK); }
  | doubtful CLASS_BOX             { ENDS($CLASS_BOX, ONE_BLANK); }
  | lead PLACE_BOX                 { ENDS($PLACE_BOX, ONE_BLANK); }
    //> 2026-03-02 10:00:01.120 INFO  [main][Startup:72] started
  | threaded NUMBERED_BOX          { IS($NUMBERED_BOX, PLACE); ENDS($NUMBERED_BOX, ONE_BLANK); }
  | labelled box
  ;

    /* A separator after the level or the thread, which may not be the last. */
parted:
    lead "-"[dash]                 { ENDS($dash, ONE_BLANK); }
  | lead mark                      { ENDS($mark, ONE_BLANK); }
  ;
parted_name:
    parted CLASS
    //> [2026-03-02 10:00:01,120] - [INFO] - [org.shop.Cart] - paid
  | parted CLASS_BOX
  | parted PLACE_BOX
  | parted THREAD_BOX CLASS
  | parted NAME PLACE_BOX
  | parted_name box
  ;
