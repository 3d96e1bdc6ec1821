logtidy_add_layer(index
  SOURCES
    Excerpt.cpp
    Index.cpp
    IndexCache.cpp
    IndexWriter.cpp
  USES solver)
