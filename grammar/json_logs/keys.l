    /* What the keys of logging frameworks mean. GELF puts `_` before a key that is not its own, and
     * an ECS key can be dotted or nested at any of its dots. */
<IN_EVENT>{
\"(?i:"@"?"message"){IS}                                MEANS(MESSAGE, USUAL);
\"(?i:"msg"){IS}                                        MEANS(MESSAGE, WEAK);
\"(?i:"formatted"{J}"message"){IS}                      MEANS(MESSAGE, BEST);
\"short_message{IS}                                     MEANS(SHORT_MESSAGE, USUAL);
\"arguments{IS}                                         HOLDS(ARGUMENTS, USUAL, ITEMS);

\"(?i:"_"?("log"{J})?"level"({J}"name")?){IS}           MEANS(LEVEL, USUAL);
\"(?i:"_"?"severity"({J}"text")?|"lvl"|"priority"){IS}  MEANS(LEVEL, WEAK);

\"(?i:"_"?("log"{J})?"logger"({J}"name")?){IS}          MEANS(LOGGER, USUAL);
    /* Elasticsearch, Liberty and Neo4j. */
\"("component"|"module"|"category"){IS}                 MEANS(LOGGER, WEAK);
\"(?i:"class"({J}"name")?){IS}                          MEANS(CLASS, USUAL);

\"(?i:"_"?(("process"|"logger"){J})?"thread"{J}"name"|"_thread"|"ext_thread"){IS}  MEANS(THREAD, USUAL);
\"(?i:("process.")?"thread"){IS}                        HOLDS(THREAD, USUAL, THREAD);
    /* Liberty's text layout shows this in place of a name. */
\"ibm_threadId{IS}                                      MEANS(THREAD, WEAK);
\"(?i:"_"?("process"{J})?"thread"{J}"id"){IS}           MEANS(TID, USUAL);
\"("pid"|"_"?"process"[_.]"pid"){IS}                    MEANS(PID, USUAL);
\"(?i:"process"{J}"id"){IS}                             MEANS(PID, WEAK);

\"("@timestamp"|"timeMillis"|"ibm_datetime"){IS}        MEANS(TIME, BEST);
\"(?i:"timestamp"|"instant"){IS}                        HOLDS(TIME, USUAL, INSTANT);
\"(?i:(("date"|"event"|"log"){J})?"time"|"date"|"ts"){IS}  MEANS(TIME, WEAK);
\"timestampSeconds{IS}                                  MEANS(SECONDS, USUAL);
\"timestampNanos{IS}                                    MEANS(NANOS, USUAL);

\"("caller_method_name"|"sourceMethodName"|"_source_method_name"|"ibm_methodName"|"log.origin.function"){IS}  MEANS(METHOD, USUAL);
\"("caller_file_name"|"sourceFileName"|"_source_file_name"|"log.origin.file.name"){IS}  MEANS(FILE, USUAL);
\"("caller_line_number"|"sourceLineNumber"|"_source_line_number"|"log.origin.file.line"){IS}  MEANS(LINE, USUAL);
    /* These count only beside a class, as an MDC can have a request's method or file. */
\"method{IS}                                            MEANS(METHOD, WEAK);
\"file{IS}                                              MEANS(FILE, WEAK);
\"line("_number")?{IS}                                  MEANS(LINE, WEAK);

\"log{IS}                                               OPENS(LOG);
\"process{IS}                                           OPENS(PROCESS);
\"("source"|"log.origin"|"logging.googleapis.com/sourceLocation"){IS}  OPENS(SOURCE);
\"((?i:"mdc")|"contextMap"|"logging.googleapis.com/labels"){IS}  MEANS(MDC, USUAL);

\"(?i:"_"?("exception"|"throwable"|"thrown"|"error"|"err"|"ex")){IS}  HOLDS(THROWN, USUAL, THROWN);
\"(?i:"_"?("error"|"exception"){J}("type"|"kind"|"class"({J}"name")?)){IS}  MEANS(TYPE, USUAL);
\"(?i:"_"?("error"|"exception"){J}"message"){IS}        MEANS(REASON, USUAL);
\"(?i:("_"|"ibm_")?(("error"|"exception"){J})?({STACK}|"stack")){IS}  HOLDS(STACK, USUAL, FRAME);
\"full_message{IS}                                      MEANS(FULL_MESSAGE, USUAL);

\"("jvm_run"|"jvmlog"){IS}                              MEANS(OURS, USUAL);
}

<IN_LOG>{
\"level{IS}                     MEANS(LEVEL, USUAL);
\"logger{IS}                    MEANS(LOGGER, USUAL);
\"origin{IS}                    OPENS(SOURCE);
}

<IN_SOURCE>\"("method"|"function"){IS}  MEANS(METHOD, USUAL);
<IN_SOURCE>\"file(".name")?{IS}    HOLDS(FILE, USUAL, SOURCE_FILE);
<IN_SOURCE_FILE>\"name{IS}         MEANS(FILE, USUAL);
<IN_SOURCE,IN_SOURCE_FILE>\"("file.")?line{IS}  MEANS(LINE, USUAL);

<IN_PROCESS>\"pid{IS}              MEANS(PID, USUAL);
<IN_PROCESS>\"thread(".name")?{IS} HOLDS(THREAD, USUAL, THREAD);
<IN_THREAD>\"name{IS}              MEANS(THREAD, USUAL);
<IN_THREAD>\"id{IS}                MEANS(TID, USUAL);

<IN_INSTANT>\"("epochSecond"|"seconds"){IS}  MEANS(SECONDS, USUAL);
<IN_INSTANT>\"("nanoOfSecond"|"nanos"){IS}   MEANS(NANOS, USUAL);

<IN_THROWN>{
\"(?i:("exception"{J})?("type"|"class"({J}"name")?)|"name"|"kind"){IS}  MEANS(TYPE, USUAL);
\"(?i:("exception"{J})?"message"|"msg"){IS}             MEANS(REASON, USUAL);
\"localizedMessage{IS}                                  MEANS(LOCAL_REASON, USUAL);
\"("extended"?{STACK}|"stack"|"stepArray"|"frames"){IS} HOLDS(STACK, USUAL, FRAME);
\"("cause"|"causedBy"){IS}                              HOLDS(CAUSE, USUAL, THROWN);
    /* JBoss wraps a cause in one more object. */
\"exception{IS}                                         HOLDS(THROWN, USUAL, THROWN);
\"suppressed{IS}                                        HOLDS(SUPPRESSED, USUAL, THROWN);
\"("commonElementCount"|"commonFramesCount"){IS}        MEANS(OMITTED, USUAL);
\"("circularReference"|"cyclic"){IS}                    MEANS(CIRCULAR, USUAL);
\"refId{IS}                                             MEANS(REFERENCE, USUAL);
}

<IN_FRAME>{
\"module("Name")?{IS}                   MEANS(FRAME_MODULE, USUAL);
\"("class""Name"?|"declaringClass"){IS} MEANS(FRAME_CLASS, USUAL);
\"method("Name")?{IS}                   MEANS(FRAME_METHOD, USUAL);
\"file("Name")?{IS}                     MEANS(FRAME_FILE, USUAL);
\"line("Number")?{IS}                   MEANS(FRAME_LINE, USUAL);
\"location{IS}                          MEANS(FRAME_JAR, USUAL);
\"version{IS}                           MEANS(FRAME_VERSION, USUAL);
\"exact{IS}                             MEANS(FRAME_EXACT, USUAL);
}
