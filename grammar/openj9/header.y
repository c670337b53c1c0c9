/* The header of a file. A restarted JVM writes one again, and so does each rotated file. */

header:
    //> <?xml version="1.0" ?>
    //> <verbosegc xmlns="http://www.ibm.com/j9/verbosegc" version="4f1c2d9_CMPRSS">
    //> <initialized id="1" timestamp="2026-03-02T09:14:01.102">
    //>   <attribute name="gcPolicy" value="-Xgcpolicy:gencon" />
    //>   <attribute name="maxHeapSize" value="0x20000000" />
    //>   <vmargs>
    //>     <vmarg name="-Dgreeting=&quot;a&amp;b&quot;" />
    //>   </vmargs>
    //> </initialized>
    "<verbosegc>"                    { jl_j9_file_start(j, TEXT_OF("version")); }
  | in_initialized "</initialized>"  { jl_j9_end(j); }
  | in_initialized incomplete
  | "</verbosegc>"                   { jl_j9_file_end(j); }
  ;

in_initialized:
    "<initialized>"      { jl_j9_initialized(j); }
    /* Java 6 logs no time, so this is the JVM's only after `<verbosegc>`. */
  | UNDATED_INITIALIZED  { if (!jl_j9_awaits_settings(j)) YYABORT; jl_j9_initialized(j); }
  | header_start_missing policy
  | header_start_missing vmarg
  | in_initialized setting
  | in_initialized in_group GROUP_END
  | in_initialized in_group cut
    /* The group's start is missing. */
  | in_initialized GROUP_END
  ;

header_start_missing: %empty  { jl_j9_header_without_start(j); };

/* `<system>`, `<vmargs>`, `<region>` or `<metronome>`. */
in_group: GROUP | in_group setting;

setting:
    policy
  | "<attribute>"  { jl_j9_setting(j, j->tag.field); }
  | vmarg
  | remark
    /* An application's. */
  | "</summary>"
  ;

policy: "<attribute name=gcPolicy>"  { jl_j9_policy(j, TEXT_OF("value")); };

vmarg: "<vmarg>"  { jl_set_more(j->open, JL_VM_FLAGS, jl_j9_decoded(j, TEXT_OF("name"))); };
