    /* Which names are those of secrets. Each word of the name begins with a capital here, and all
     * else is gone: see secrecy_of in actions.c. The conditions are tried in turn, because as one
     * they would need a table of megabytes. */
<NAMED>{
    /* A password has no user, host or store of its own, so these words say whose it is. */
{LETTERS}({PASSWORD_WORD}|"Pass"|"Pw")s?("User"|"Username"|"Name"|"Host"|"Store"|"Config"|"Alias")\n  return JL_SECRET;
    /* The last word says that the value is about a secret, and not the secret itself. */
{LETTERS}("File"|"Path"|"Dir"|"Directory"|"Location"|"Store"|"Url"|"Uri"|"Endpoint"|"Host"|"Port"|"Sock")\n  |
{LETTERS}("Type"|"Provider"|"Class"|"Factory"|"Algorithm"|"Alias"|"Name"|"User"|"Username"|"Mode"|"Method"|"Config")\n  |
{LETTERS}("Size"|"Length"|"Count"|"Timeout"|"Ttl"|"Expiry"|"Interval"|"Enabled"|"Disabled"|"Schemes")\n  return JL_NO_SECRET;
.|\n                                    AGAIN(SURE_NAME)
}

    /* These mean a secret wherever they stand. */
<SURE_NAME>{LETTERS}({PASSWORD_WORD}|(?i:"secret"|"credential"|"apikey"|"authorization"))  return JL_SECRET;
<SURE_NAME>.|\n                         AGAIN(SHORT_NAME)

    /* From here on a word must end with the letters, which also begin `passive` and `keyspace`. */
<SHORT_NAME>{
{LETTERS}((?i:"bypass"|"compass"|"monkey"|"hotkey")|"Spin")\n  return JL_NO_SECRET;
{LETTERS}(?i:"pass"|"pw"|"psw")s?[A-Z\n]  |
{LETTERS}((?i:"pin"|"pincode")|"Otp"|"Pat"|"Sas"|"Salt")\n  return JL_SECRET;
.|\n                                    AGAIN(KEY_NAME)
}

    /* These have other meanings too, so the value has a say. */
<KEY_NAME>{LETTERS}({KEY_WORD}[A-Z\n]|(?i:"sig"|"signature")\n)  AGAIN(QUANTITY_NAME)
<KEY_NAME>.|\n                          return JL_NO_SECRET;
<QUANTITY_NAME>{LETTERS}({QUANTITY})[A-Z\n]  return JL_SECRET_OR_QUANTITY;
<QUANTITY_NAME>.|\n                     return JL_SECRET_OR_SETTING;

    /* Which values are too plain to be a key or a token: a number, a word that programs offer as a
     * choice, or a class of the usual form. Tokens such as `hvs.CAESIJ` only resemble a class. */
<QUANTITY_VALUE>"-"?[0-9]{1,7}("."[0-9]{1,3}|[A-Za-z]{1,2})?\n  return true;
<QUANTITY_VALUE,SETTING_VALUE>{
{CHOICE}([-_,]{CHOICE})*\n              |
("com"|"org"|"net"|"io"|"java"|"javax"|"jakarta"|"jdk"|"sun")("."[a-z][a-z0-9_]*)*([.$][A-Z][A-Za-z0-9]*)+\n  return true;
.|\n                                    return false;
}

<INITIAL>.|\n                           return false;
