/* OutOfMemoryError, and the subclasses that libraries such as Netty and Spark name after it. Python
 * has errors of that name too, but no such packages. */
MEMORY_ERROR  ("java"|"jdk"|"sun"|"com"|"org"|"net"|"io")("."[a-z][a-z0-9_]*){0,12}"."[A-Za-z]*"OutOf"[A-Za-z]*"MemoryError"
