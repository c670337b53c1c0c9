/* The loggers and levels that stand for standard output and standard error. */
STREAM    (?i:"std"("out"|"err")|"sys"("tem""."?)?("out"|"err"))
