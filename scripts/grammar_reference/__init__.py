"""Makes docs/grammar/ from the .y and .l files.

`bison`, `flex`, `patterns` and `actions` read those files, `ebnf` and `folding` reshape what they
find, and `rules`, `tokens` and `book` write it out.
"""
