logtidy_embed(Names.inc names.yaml)
logtidy_embed(Phrases.inc phrases.yaml)

logtidy_add_layer(vocabulary
  SOURCES
    Vocabulary.cpp
    Words.cpp)
