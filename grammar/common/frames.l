/* A Java stack frame, in a stack trace or a thread dump. Other languages' frames have a blank
 * before the parenthesis, or parameters inside it. */
FRAME_PLACE  [^ ()\n]+|[^()\n]*("Native Method"|"Unknown Source"|":"-?[0-9]+)
/* Logback and Log4j add the jar. */
FRAME_JAR    ((" "|" "?"~")"["|" {")[^\n]*|"["[^ \n]*"]"
/* Maven's own traces have that blank too. */
MAVEN_FRAME  [^ (\n]+"."[^ (\n]+" ("([^ ()/\n]+"."("java"|"kt"|"scala"|"groovy")(":"[0-9]+)?|"Native Method"|"Unknown Source")")"
FRAME        [^ (\n]+"."[^\n]*[^ (\n]"("({FRAME_PLACE})")"({FRAME_JAR})?|{MAVEN_FRAME}
