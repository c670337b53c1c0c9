    /* What -Xlog:os+container prints. These wordings are known without their tags. */
<BARE,HEADER,CONTAINER>{
"OSContainer::init: Initializing Container Support"  THEN(READING) return T_CONTAINER_INIT;
"Detected optional "[a-z]+" controller entry in "[^\n]+  return T_CONTAINER_INIT;
"Detected cgroups hybrid or legacy hierarchy, using cgroups v1 controllers"  THEN(READING) VALUE(CGROUPS, text, JL_LITERAL("cgroupv1"));
"Detected cgroups v2 unified hierarchy"         THEN(READING) VALUE(CGROUPS, text, JL_LITERAL("cgroupv2"));
"Path to /"[a-z]+"."[a-z_.]+" is"               THEN(REST) return T_SEARCH;
("Hierarchical "|"Non-Hierarchical ")?"Memory Limit"{IS}  THEN(READING) VALUE(MEMORY_LIMIT, text, name_of(MATCH(0, 1)));
"CPU Quota"{IS}                                 THEN(READING) return T_QUOTA;
"CPU Period"{IS}                                THEN(READING) return T_QUOTA_PERIOD;
"Memory Usage"{IS}                              THEN(READING) return T_MEMORY_USAGE;
("OSContainer"|"CgroupSubsystem")"::active_processor_count"" (cached)"?":"  THEN(READING) return T_PROCESSORS;
}

<CONTAINER>{
("Hierarchical "|"Non-Hierarchical ")?"Memory and Swap Limit"{IS}  THEN(READING) VALUE(SWAP_LIMIT, text, name_of(MATCH(0, 1)));
[a-z]+" "("physical"|"container")" memory:"     |
[A-Za-z][A-Za-z -]*([Ll]"imit"|[Uu]"sage"){IS}  THEN(READING) VALUE(SIZE_READING, text, name_of(MATCH(0, 1)));
[A-Za-z][A-Za-z0-9 -]*{IS}                      |
"CPU "("Quota"|"Share")" count based on "("quota/period"|"shares")":"  THEN(READING) VALUE(COUNT_READING, text, name_of(MATCH(0, 1)));
"cpuset."("cpus"|"mems"){IS}                    THEN(REST) VALUE(CPUSET, text, name_of(MATCH(0, 1)));
"container memory limit "[a-z]+": ""-"?{INT}", "("using host value"|"upper bound is")  THEN(READING) return T_HOST_MEMORY;
"OSContainer::init: is_containerized() ="       THEN(REST) return T_CONTAINERIZED;
"Lowest limit was:"                             |
"Adjust"("ing"|"ed")" controller path for"      |
"No lower limit found for"                      |
"Path to"                                       THEN(REST) return T_SEARCH;
}

<READING>{
    /* cgroup v1 has no word for it, and gives the largest number that it can. */
"Unlimited"|"unlimited"|"max"|"-1"|[0-9]{19,20}  return T_UNLIMITED;
{INT}                                           FIGURE(INT, jl_figure_read(yytext).whole);
}
