/* Class loading and unloading. */
%define api.prefix {jl_classes_}
%parse-param {jl_reader *r}
%include "../common/reader_head.y"

%code requires {
enum { JL_CLASSES_LEGACY };
}

%token <text> NAME TEXT
%token LOADED "[Loaded" FROM "from" CLOSE_BRACKET "]"

%%

start: line { YYACCEPT; };

line:
    //> [Loaded java.io.Serializable from /opt/jdk/jre/lib/rt.jar]
    "[Loaded" class "from" source "]" EOL  { jl_reader_emit(r, JL_KIND_CLASS_LOAD, jl_hotspot_form(r)); }
  ;

class: NAME   { SET_TEXT(CLASS_NAME, $NAME); };
source: TEXT  { SET_TEXT(CLASS_SOURCE, $TEXT); };
