    /* The first words of the rows of a heap printout. The rest is read under PRINTOUT. */
("def new generation"|"DefNew"){_}"total"                   THEN(PRINTOUT) VALUE(YOUNG_TOTAL, number, JL_NONE);
"par new generation"{_}"total"                              THEN(PRINTOUT) VALUE(YOUNG_TOTAL, number, JL_NONE);
"PSYoungGen"{_}"total"                                      THEN(PRINTOUT) VALUE(YOUNG_TOTAL, number, JL_PARALLEL);
("tenured generation"|"Tenured"){_}"total"                  THEN(PRINTOUT) VALUE(OLD_TOTAL, number, JL_SERIAL);
"concurrent mark-sweep generation"{_}"total"                THEN(PRINTOUT) VALUE(OLD_TOTAL, number, JL_CMS);
("ParOldGen"|"PSOldGen"){_}"total"                          THEN(PRINTOUT) VALUE(OLD_TOTAL, number, JL_PARALLEL);
("compacting perm gen"|"concurrent-mark-sweep perm gen"|"PSPermGen"){_}"total"  THEN(PRINTOUT) return T_PERM_TOTAL;
"garbage-first heap"{_}"total"                              THEN(PRINTOUT) return T_G1_TOTAL;
"region size"/" "[0-9]                                      THEN(PRINTOUT) return T_REGION_SIZE;
"eden"{_}"space"                                            THEN(PRINTOUT) VALUE(SPACE, field, JL_SPACES_EDEN);
"from"{_}"space"                                            THEN(PRINTOUT) VALUE(SPACE, field, JL_SPACES_SURVIVOR);
"to"{_}"space"                                              THEN(PRINTOUT) VALUE(SPACE, field, JL_SPACES_SURVIVOR_TO);
("the"|"object"|"ro"|"rw"|"lgrp "{INT}){_}"space"           THEN(PRINTOUT) return T_INNER_SPACE;
"space"/" "[0-9]                                            THEN(PRINTOUT) VALUE(SPACE, field, JL_HEAP);
"Metaspace"{_}"used"                                        THEN(PRINTOUT) VALUE(METADATA_USED, field, JL_SPACES_METASPACE);
"Metaspace"{_}"total"                                       THEN(PRINTOUT) return T_METASPACE_TOTAL;
"class space"{_}"used"                                      THEN(PRINTOUT) VALUE(METADATA_USED, field, JL_SPACES_CLASS);
"ZHeap"{_}"used"                                            THEN(PRINTOUT) return T_ZHEAP_USED;
("Shenandoah"|"Epsilon")" Heap"{END}                        { yyless(yyleng - 1); THEN(PRINTOUT) VALUE(HEAP_OF, number, *yytext == 'S' ? JL_SHENANDOAH : JL_EPSILON); }
"Status:"[a-z ,-]*                                          THEN(PRINTOUT) return T_PRINTOUT_TITLE;
("Reserved region"|"Collection set"|"Allocation space"|"Virtual space")":"  THEN(PRINTOUT) return T_PRINTOUT_TITLE;
"No shared spaces configured."                              THEN(PRINTOUT) return T_PRINTOUT_TITLE;
"- "(("map ("[a-z]+")"|"["[a-z_, ]+"]")":"{_})?"["?{ADDRESS}(", "{ADDRESS}[])])?  THEN(PRINTOUT) return T_PRINTOUT_TITLE;
"- committed:"                                              THEN(PRINTOUT) VALUE(VIRTUAL_SPACE, field, JL_CAPACITY_BYTES);
"- reserved:"                                               THEN(PRINTOUT) VALUE(VIRTUAL_SPACE, field, JL_RESERVED_BYTES);
{INT}[BKMGT]" "("max"|"total")","                           |
({INT}" x "{INT}" "?[BKMG]|{INT}"K")" regions"              { yyless(0); THEN(PRINTOUT) return T_FIGURES_FIRST; }
