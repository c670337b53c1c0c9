    /* The rows of G1 whose depth does not follow from their form: see rows.c. */
<TOP_ROW>("Verify "("Before"|"After"))\n                                return T_JUNK;
<INNER_ROW>{
({NAME}" Roots"|"Wait For Strong CLD"|"Non-"?"Young Free CSet")\n       |
("Recalculate Used"|"Remove Self Forwards"|"Restore RemSet")\n          return T_JUNK;
}
