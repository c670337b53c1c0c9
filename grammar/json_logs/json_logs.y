/* An application's event as one line of JSON. The keys that have a meaning are those of KEY. */
/* An opening or closing bracket changes which keys the scanner knows, so those rules must be
 * reduced with no token of lookahead. */
%define api.prefix {jl_json_logs_}
%include "../common/parser_head.y"
%include "../common/json.y"
%param {jl_json_event *event}

%code requires {
#include "grammar/json_logs/event.h"
}

%code {
static int yylex(jl_semantic *value, jl_json_event *event) {
    return jl_json_logs_scanner_next(event->scanner, event->keys, value);
}

/* A line that matches no rule is left to others, and is no error. */
static void yyerror(jl_json_event *event, const char *message) {}

#define NAME(pair) jl_json_key(event, (jl_text){(pair).name, (pair).name_length}, (pair).meaning, false)
#define ADD_PAIR(pair) jl_json_add_pair(event, &(pair))
#define ADD(type, text) jl_json_add(event, JL_JSON_##type, text)
#define ENTER(type, bracket) if (!jl_json_enter(event, JL_JSON_##type, bracket)) YYABORT
}

/* A key of the usual characters with its colon, then with a plain string too, then with a comma. */
%token <pair> KEY PAIR PAIR_AND_COMMA

%%

line:
    //> {"@timestamp":"2026-03-02T09:14:07.869Z","@version":"1","message":"order 7 placed","logger_name":"com.shop.Orders","thread_name":"main","level":"INFO","level_value":20000}
    object EOL  { YYACCEPT; }
  ;

object:
    open_object members member "}"[close]  { jl_json_leave(event, $close); }
  | open_object "}"[close]                 { jl_json_leave(event, $close); }
  ;
open_object: "{"[open]  { ENTER(OBJECT, $open); };
members:
    %empty
  | members member ","
  | members PAIR_AND_COMMA[pair]  { ADD_PAIR($pair); }
  ;
member:
    key value
  | PAIR[pair]  { ADD_PAIR($pair); }
  ;

key:
    KEY          { NAME($KEY); }
  | STRING ":"   { jl_json_key(event, $STRING, JL_KEY_OTHER, false); }
  | ESCAPED ":"  { jl_json_key(event, $ESCAPED, JL_KEY_OTHER, true); }
  ;

list:
    open_list items "]"[close]  { jl_json_leave(event, $close); }
  | open_list "]"[close]        { jl_json_leave(event, $close); }
  ;
open_list: "["[open]  { ENTER(LIST, $open); };
items: value | items "," value;

value:
    STRING         { ADD(STRING, $STRING); }
  | ESCAPED        { ADD(ESCAPED, $ESCAPED); }
  | NUMBER         { ADD(NUMBER, $NUMBER); }
  | BOOLEAN        { ADD(BOOLEAN, $BOOLEAN); }
  | "null"[word]   { ADD(NULL, $word); }
    //> {"@timestamp":"2026-03-02T09:14:07.869Z","log":{"level":"WARN","logger":"com.shop.Orders"},"process":{"pid":41,"thread":{"name":"main"}},"message":"slow","ecs":{"version":"8.11"}}
  | object
    //> {"time": "2026-03-02T10:14:07.869+01", "level": "SEVERE", "thread": "main", "class": "com.shop.Orders", "method": "place", "message": "failed", "throwable": ["java.lang.IllegalStateException: closed"," com.shop.Orders.place(Orders.java:7)"]}
  | list
  ;
