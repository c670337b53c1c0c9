    /* Which names are those of secrets. Each word of the name begins with a capital here, and all
     * else is gone: see is_secret in actions.c. Every rule takes the whole name, so the first wins. */
<NAMED>{
    /* The last word says that the value is about a secret, and not the secret itself. */
{LETTERS}("File"|"Path"|"Dir"|"Directory"|"Location"|"Store"|"Url"|"Uri"|"Endpoint"|"Host"|"Port"|"Sock")  |
{LETTERS}("Type"|"Provider"|"Class"|"Factory"|"Algorithm"|"Alias"|"Name"|"User"|"Username"|"Mode"|"Method"|"Config")  |
{LETTERS}("Size"|"Length"|"Count"|"Timeout"|"Ttl"|"Expiry"|"Interval"|"Enabled"|"Disabled"|"Schemes")  return false;
    /* These mean a secret wherever they stand. */
{LETTERS}(?i:"password"|"passwd"|"passphrase"|"passcode"|"secret"|"credential"|"pwd"|"apikey"|"authorization"){LETTERS}  return true;
{LETTERS}(?i:"bypass"|"compass"|"monkey"|"hotkey")  return false;
    /* These begin harmless words too, such as `passive`, `keyspace` and `author`. */
{LETTERS}(?i:"pass"|"token"|"key"|"auth"|"authentication"|"cred"|"bearer"|"jwt")s?([A-Z]{LETTERS})?  |
{LETTERS}("Pw"|"Pin"|"Sig"|"Signature")        return true;
[A-Za-z]+|.|\n                             return false;
}

<INITIAL>.|\n                           return false;
