/* Class loading and unloading. */
%define api.prefix {jl_classes_}
%parse-param {jl_reader *r}
%include "../common/reader_head.y"

%code requires {
#include "grammar/classes/classes.h"
}

%token <text> NAME TEXT CHECKSUM
%token <number> BYTES
%token ADDRESS CLOSE_BRACKET "]"
%token LOADED "[Loaded" FROM "from" BY "by" SHARED_BY "from shared objects file by"
%token UNLOADING_BRACKET "[Unloading class" OPENED_BRACKET "[Opened ...]"
%token SOURCE "source:" UNLOADING "unloading class" OPENED "opened: ..."
%token KLASS "klass: ... super: ..." LOADER "loader: ["

%%

start: legacy { YYACCEPT; } | unified { YYACCEPT; };

legacy:
    "[Loaded" class origin "]" EOL              { jl_class_loaded_legacy(r); }
    //> [Unloading class sun.reflect.GeneratedMethodAccessor7]
    //> [Unloading class Unload$Guest 0x00000007c0060828]
  | "[Unloading class" class address "]" EOL    { jl_reader_emit(r, JL_KIND_CLASS_UNLOAD, jl_hotspot_form(r)); }
  | "[Opened ...]" EOL                          { jl_class_archive(r, JL_DIALECT_LEGACY); }
  ;

origin:
    //> [Loaded com.example.Main]
    %empty
    //> [Loaded java.io.Serializable from /opt/jdk/jre/lib/rt.jar]
  | "from" source
    //> [Loaded com.example.Main$1 by instance of com.example.Definer]
  | "by" source
    //> [Loaded com.example.Main from shared objects file by sun/misc/Launcher$AppClassLoader]
  | "from shared objects file by" loader        { SET_TEXT(CLASS_SOURCE, JL_LITERAL("shared objects file")); }
  ;

unified:
    //> [0.074s][info][class,load] java.io.Serializable source: shared objects file
    class "source:" source EOL                  { jl_class_loaded(r); }
    //> [0.074s][info][class,load] com.example.Main
  | class EOL                                   { jl_class_loaded(r); }
    //> [0.421s][info ][class,load] Unload$Guest source: file:/app/
    //> [0.421s][debug][class,load]  klass: 0x000000003e040800 super: 0x000000003d171c68 loader: [loader data: 0x00007f42fc0bdbe0 for instance a 'java/net/URLClassLoader'{0x000000069ec16c60}] bytes: 243 checksum: 7ea32cce
  | "klass: ... super: ..." "loader: [" named_loader "]" file EOL  { jl_reader_extend(r); }
    //> [0.454s][info][class,unload] unloading class Unload$Guest 0x000000003e040800
  | "unloading class" class address EOL         { jl_class_unloaded(r); }
  | "opened: ..." EOL                           { jl_class_archive(r, JL_DIALECT_UNIFIED); }
  ;

class: NAME   { SET_TEXT(CLASS_NAME, $NAME); };
source: TEXT  { SET_TEXT(CLASS_SOURCE, $TEXT); };
loader: NAME  { SET_TEXT(CLASS_LOADER, $NAME); };
named_loader: %empty | loader;
file: %empty | BYTES CHECKSUM  { SET(CLASS_FILE_BYTES, $BYTES); SET_TEXT(CLASS_CHECKSUM, $CHECKSUM); };
address: %empty | ADDRESS;
