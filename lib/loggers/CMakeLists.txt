file(GLOB libraries CONFIGURE_DEPENDS libraries/*.yaml)
logtidy_embed(Libraries.inc ${libraries})
logtidy_embed(EntryPoints.inc entry-points.txt)

logtidy_add_layer(loggers
  SOURCES
    Conventions.cpp
    Logger.cpp
  USES vocabulary)
