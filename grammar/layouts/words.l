    /* What a single word means. The months and the halves of the day are the JDK's, in some thirty
     * locales, less those that name different months in different languages. */
<WORD>{
(?i:"jan"|"january"|"janv"|"jän"|"ene"|"gen"|"ian"|"led"|"sty"|"oca"|"tammi"k?|"Ιαν"|"січ"|"янв"|"一月")"."?\n  return 1;
(?i:"feb"|"february"|"febr"|"févr"|"fev"|"lut"|"úno"|"Úno"|"Şub"|"helmi"k?|"Φεβ"|"лют"|"фев"|"февр"|"二月")"."?\n  return 2;
(?i:"mar"|"march"|"mars"|"mär"z?|"mrz"|"mrt"|"márc"|"bře"|"maalis"k?|"Μαρ"|"бер"|"мар"|"三月")"."?\n  return 3;
(?i:"apr"|"april"|"abr"|"avr"|"ápr"|"dub"|"kwi"|"nis"|"huhti"k?|"Απρ"|"квіт"|"апр"|"四月")"."?\n  return 4;
(?i:"may"|"mai"|"maj"|"mag"|"mei"|"máj"|"kvě"|"touko"k?|"Μαΐ"|"Μαϊ"|"трав"|"мая"|"май"|"五月")"."?\n  return 5;
(?i:"jun"[ei]?|"juin"|"giu"|"iun"|"jún"|"cze"|"čvn"|"haz"|"kesä"k?|"Ιουν"|"черв"|"июн"|"六月")"."?\n  return 6;
(?i:"jul"[iy]?|"juil"l?|"lug"|"iul"|"júl"|"čvc"|"Čvc"|"tem"|"heinä"k?|"Ιουλ"|"лип"|"июл"|"七月")"."?\n  return 7;
(?i:"aug"|"august"|"ago"|"août"|"agu"|"ağu"|"sie"|"elo"k?|"Αυγ"|"серп"|"авг"|"八月")"."?\n  return 8;
(?i:"sep"t?|"september"|"set"|"szept"|"wrz"|"zář"|"eyl"|"syys"k?|"Σεπ"|"вер"|"сен"|"сент"|"九月")"."?\n  return 9;
(?i:"oct"|"october"|"okt"|"ott"|"out"|"paź"|"říj"|"Říj"|"eki"|"loka"k?|"Οκτ"|"жовт"|"окт"|"十月")"."?\n  return 10;
(?i:"nov"|"november"|"kas"|"marras"k?|"Νοε"|"лист"|"ноя"|"нояб"|"十一月")"."?\n  return 11;
(?i:"dec"|"december"|"dez"|"des"|"dic"|"déc"|"gru"|"pro"|"ara"|"joulu"k?|"Δεκ"|"груд"|"дек"|"十二月")"."?\n  return 12;
(\xe2\x80\xaf|\xc2\xa0)?(?i:"am"|"a."((\xc2\xa0)?"m.")?|"fm"|"ap."|"de."|"dop."|"ÖÖ"|"Π.Μ."|"ΠΜ"|"ДП"|"上午"|"午前"|"오전")\n  return JL_WORD_AM;
(\xe2\x80\xaf|\xc2\xa0)?(?i:"pm"|"p."((\xc2\xa0)?"m.")?|"em"|"ip."|"du."|"odp."|"ÖS"|"Μ.Μ."|"ΜΜ"|"ПП"|"下午"|"午後"|"오후")\n  return JL_WORD_PM;
("Z"|"UTC"|"GMT")\n  return JL_WORD_UTC;
{ZONE_NAME}\n        return JL_WORD_ZONE;
{STREAM}\n           return JL_WORD_STREAM;
.|\n                 return 0;
}
