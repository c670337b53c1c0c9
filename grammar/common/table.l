/* Flex's table, in either of the two forms that cmake/Dialect.cmake asks for.
 *
 * start_state: where a token begins under a start condition.
 * step: one move. Its result is no `live` state if no rule goes on with `c`.
 * rule_of: the rule that has matched in a live state, or 0. */
#if JL_TABLE_BY_CLASS

static yy_state_type start_state(int condition) {
    return 1 + 2 * condition;
}

static yy_state_type step(yy_state_type state, YY_CHAR c) {
    return yy_nxt[state][yy_ec[c]];
}

static bool live(yy_state_type state) {
    return state > 0;
}

static int rule_of(yy_state_type state) {
    return yy_accept[state];
}

#else

static yy_state_type start_state(int condition) {
    return yy_start_state_list[1 + 2 * condition];
}

static yy_state_type step(yy_state_type state, YY_CHAR c) {
    return state[c].yy_verify == c ? state + state[c].yy_nxt : NULL;
}

static bool live(yy_state_type state) {
    return state != NULL;
}

static int rule_of(yy_state_type state) {
    return state[-1].yy_nxt;
}

#endif
