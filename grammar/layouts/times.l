/* The forms of a time. dates.c reads what these match, so they need not tell a month from a day. */
D2        [0-9]{1,2}
D4        [12][0-9]{3}
YEAR      {D4}|[0-9]{2}
FOREIGN   [\x80-\xff]
MONTH     [A-Za-z\x80-\xff]{3}[a-z\x80-\xff]*"."?
CLOCK     {D2}":"[0-9]{2}":"[0-9]{2}([.,:][0-9]{1,9})?
ZONE_NAME [ECMP][SD]T|AK[SD]T|[AHN]ST|[CEMW]ES?T|[BIJK]ST|MS[KD]|A[CEW][SD]T|NZ[SD]T|SAST|(SG|HK|IC|BR|AR|CL|CO|TR|PH|MY|PK|EA|WA|ID|AD)T|BRST|WIB
OFFSET    [-+][0-9]{2}(":"?[0-9]{2})?
ZONE      "Z"|{OFFSET}|" "([-+][0-9]{2}":"?[0-9]{2}|"Z"|"UTC"|"GMT"([-+]{D2}(":"?[0-9]{2})?)?|{ZONE_NAME})
/* Since JDK 20 a narrow no-break space comes before it, which an ASCII console prints as `?`. */
HALF      (" "|"?"|\xe2\x80\xaf|\xc2\xa0)(?i:[ap]"m"|[ap]"."(" "|\xc2\xa0|"?")?"m."|[fe]"m"|"ap."|"ip."|"de."|"du."|"dop."|"odp.")|" "("上午"|"下午"|"午前"|"午後"|"오전"|"오후")
DAY       {D4}[-/.]{D2}[-/.]{D2}|{D2}[-/.]{D2}[-/.]{YEAR}|{D2}[-/]{D2}|{D4}[0-9]{4}|{D2}[- /]?{MONTH}[- /]?{YEAR}|{D4}[- /]{MONTH}[- /]{D2}
/* As java.util.logging prints a date: by its own pattern, or before JDK 7 by the locale's. */
SPELT_DAY ({MONTH}|[A-Za-z]*"?"[a-z?]*"."?|{D2}({FOREIGN}+|"?")?)" "{D2}", "{D4}
LOCAL_DAY {SPELT_DAY}|{D2}[- ]{MONTH}[- ]{D4}|{D2}[./]{D2}[./]{D4}|{D4}[-/]{D2}[-/]{D2}
LOCAL_TIME {LOCAL_DAY}","?" "{D2}":"[0-9]{2}":"[0-9]{2}({HALF}|" "[?\x80-\xff][?\x80-\xff.S]*)?
WEEKDAY   ("Mon"|"Tue"|"Wed"|"Thu"|"Fri"|"Sat"|"Sun")","?" "
TIME_1    (({DAY}([ T_:-]|", ")|{SPELT_DAY}","?" "|{MONTH}" "" "?{D2}" ")?{CLOCK}{HALF}?{ZONE}?)
TIME_2    {WEEKDAY}({MONTH}" "" "?{D2}" "{CLOCK}{ZONE}" "{D4}|{D2}" "{MONTH}" "{D4}" "{CLOCK}{ZONE}?)
TIME_3    [0-9]{6}" "[0-9]{6}|{D4}[0-9]{4}[T ]?[0-9]{6}([.,]?[0-9]{3})?
TIME      {TIME_1}|{TIME_2}|{TIME_3}
