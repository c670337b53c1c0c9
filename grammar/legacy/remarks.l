    /* What the JVM prints that has no fields of its own. Each becomes a message, and leaves the
       pause around it intact. A PLAIN_REMARK has wording that an application might use too, so it
       counts only in a pause or after another remark. Every quoted phrase needs a line in
       tests/samples/legacy-remarks.txt, or tests/dialects/test_remarks.py fails. */

    /* Adaptive sizing and ergonomics */
("PS"|"CMS")?"AdaptiveSize"[^\n]*|"UseAdaptiveSizePolicy"[^\n]*         return T_REMARK;
"avg_survived_padded_avg:"[^\n]*|"[G1Ergonomics ("[^]\n]*"]"            return T_REMARK;
"GC time "("would exceed"|"is exceeding")[^,\n]*                        return T_REMARK;
"GC overhead (%)"|("Young"|"Tenured")" generation:"[^\n]*|"Tenuring threshold:"[^\n]*  return T_PLAIN_REMARK;
"GC locker:"[^\n]*                                                      return T_REMARK;

    /* CMS */
("Before"|"After")" GC:"|"Statistics for "("BinaryTreeDictionary"|"IndexedFreeLists")":"  return T_REMARK;
("Total Free Space"|"Max   Chunk Size"|"Number of Blocks"|"Av.  Block  Size"|"Tree      Height")":"" "*"-"?{INT}  return T_REMARK;
"free="{INT}(" frag="{NUMBER})?|"-"{8}"-"*                              return T_PLAIN_REMARK;
"CMS: Large "[Bb]"lock"[^\n]*|"bailing out to foreground collection"    return T_REMARK;
("("({INT}": ")?"promotion failure size = "{INT}")"" "*)+               return T_REMARK;
"(CMS-concurrent-"[a-z-]+" yielded "{INT}" times)"                      return T_REMARK;
"(cardTable: "[^)\n]*")"|"(Survivor:"{INT}"chunks)"                 return T_REMARK;
"["{INT}" iterations, "[^]\n]*"]"|"(re-scanned "[^)\n]*")"              return T_REMARK;
"Finished "[A-Za-z ]+" in "{INT}"th thread: "{NUMBER}" sec"             return T_REMARK;
"[Preclean "[A-Za-z]+"References"({SECS})?                              return T_REMARK;
"CMSCollector shouldConcurrentCollect:"(" "{NUMBER})?                   return T_REMARK;
("time_until_cms_gen_full "|("contiguous_available"|"promotion_rate"|"cms_allocation_rate"|"occupancy"|"cms_time_since_"[a-z]+|"initiating"[A-Za-z]*|"metadata initialized ")"="?)[0-9][^\n]*  return T_PLAIN_REMARK;

"size["{INT}"] : demand:"[^\n]*|"size"{_}"bfrsurp"[^\n]*                return T_REMARK;
("total_free(words):"|"growth: "|"end sweep# "|"Total free in indexed"|"BinaryTree"|"demand: "|"size["{INT}"] :")[^\n]*  return T_PLAIN_REMARK;
{INT}?"["{INT}"]: "{INT}("/"{INT}"/"{INT})?                             return T_PLAIN_REMARK;

    /* Parallel */
("GC-Thread "{INT}" entries:"|"VM-Thread "[0-9])[^\n]*                  return T_REMARK;

    /* G1 */
"[GC concurrent-"[a-z-]+"-for-overflow"[^]\n]*"]"                       return T_REMARK;
"[GC concurrent-string-deduplication, deleted"[^]\n]*"]"                return T_REMARK;
"["("Last"|"Total")" Exec:"[^\n]*                                       return T_REMARK;
"["("Inspected"|"Skipped"|"Hashed"|"Known"|"New"|"Deduplicated"|"Young"|"Old"|"Memory Usage"|"Size"|"Entries"|"Resize Count"|"Rehash Count"|"Age Threshold"|"Dropped")":"[^\n]*|"[Table]"|"[Queue]"  return T_PLAIN_REMARK;
(("Before"|"After")" GC"|"Cumulative")" RS summary"|"Concurrent RS processed"[^\n]*  return T_REMARK;
"Recent concurrent refinement statistics"|"Current rem set statistics"  return T_REMARK;
"Total heap region rem set sizes"[^\n]*|"Max size region ="[^\n]*       return T_REMARK;
"###"[^\n]*|"G1HR "[^\n]*                                               return T_PLAIN_REMARK;

    /* TLABs and verification */
"TLAB"(" totals")?": "[^\n]*|"(plab_sz = "[^)\n]*")"                    return T_REMARK;
"Verify"("Before"|"After"|"During")"GC:"("("[a-z ]+")")?|"[Verifying "[^]\n]*"]"?  return T_REMARK;

    /* Classes, histograms and dumps */
"["("Unloading class "|"Loaded "|"Opened ")[^]\n]*"]"                   return T_PLAIN_REMARK;
"num"{_}"#instances"{_}"#bytes"[^\n]*                                   return T_PLAIN_REMARK;
{INT}":"{_}{INT}{_}{INT}{_}[^\n]*|"Total"{_}{INT}{_}{INT}               return T_PLAIN_REMARK;
"Dumping heap to "[^\n]*|"Heap dump file created"[^\n]*                 return T_PLAIN_REMARK;
"/proc/meminfo:"                                                        return T_REMARK;

    /* Shenandoah */
"Cancelling "("concurrent ")?"GC:"[^\n]*|"Failed to allocate "("Shared"|"TLAB"|"GCLAB"|[0-9])[^\n]*  return T_REMARK;
"Min heap equals to max heap"[^\n]*|"Consider -XX:+ClassUnloading"[^\n]*  return T_REMARK;
"Soft Max Heap Size: "{SIZE}" -> "{SIZE}                                return T_REMARK;
