#include "sources/unpack/not_a_log.h"

#define SIGNATURE(bytes, what, advice)                                                             \
    { bytes, sizeof(bytes) - 1, "this is " what ", not a log" advice }

static const struct {
    const char *bytes;
    size_t length;
    const char *hint;
} signatures[] = {
    SIGNATURE("FLR\0", "a JFR recording", "; 'jfr print' reads those"),
    SIGNATURE("JAVA PROFILE 1.0", "a heap dump", "; open it in a heap analyser"),
    SIGNATURE("\0\x12portable heap dump", "a heap dump", "; open it in a heap analyser"),
    SIGNATURE("\xCA\xFE\xC0\xC0", "a JVM's hsperfdata file", "; 'jstat' reads those"),
    SIGNATURE("\xCA\xFE\xBA\xBE", "a class file", ""),
    SIGNATURE("\xA2\xAB\x0B\xF0", "a class data archive", ""),
    SIGNATURE("\xA8\xAB\x0B\xF0", "a class data archive", ""),
    SIGNATURE("\xDA\xDA\xFE\xCA", "a JDK's module image", ""),
    SIGNATURE("JM\1\0", "a JDK's module", ""),
    SIGNATURE("\xFE\xED\xFE\xED", "a key store", ""),
    SIGNATURE("\xCE\xCE\xCE\xCE\0", "a key store", ""),
    SIGNATURE("\xAC\xED\0\5", "a serialised Java object", ""),
    SIGNATURE("\177ELF", "a core dump or a program", ""),
    SIGNATURE("\xCF\xFA\xED\xFE", "a core dump or a program", ""),
    SIGNATURE("MDMP\x93\xA7", "a Windows minidump", ""),
    SIGNATURE("MZ\x90\0", "a Windows program", ""),
    SIGNATURE("LPKSHHRH", "a binary journal", "; 'journalctl --file' prints its text"),
    SIGNATURE("PERFILE2", "a perf recording", ""),
    SIGNATURE("\xD4\xC3\xB2\xA1", "a packet capture", ""),
    SIGNATURE("SQLite format 3\0", "a database", ""),
    SIGNATURE("PAR1\x15", "a Parquet file", ""),
    SIGNATURE("%PDF-", "a PDF document", ""),
    SIGNATURE("\x89PNG", "a picture", ""),
    SIGNATURE("\xFF\xD8\xFF", "a picture", ""),
    SIGNATURE("GIF87a", "a picture", ""),
    SIGNATURE("GIF89a", "a picture", ""),
};

const char *jl_not_a_log(jl_text first_bytes) {
    for (size_t i = 0; i < JL_COUNT(signatures); i++)
        if (first_bytes.length >= signatures[i].length &&
            memcmp(first_bytes.at, signatures[i].bytes, signatures[i].length) == 0)
            return signatures[i].hint;
    return NULL;
}
