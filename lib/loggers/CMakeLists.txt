file(GLOB libraries CONFIGURE_DEPENDS libraries/*.yaml)
logtidy_embed(Libraries.inc ${libraries})
file(GLOB frameworks CONFIGURE_DEPENDS frameworks/*.yaml)
logtidy_embed(Frameworks.inc ${frameworks})
logtidy_embed(EntryPoints.inc entry-points.txt)
logtidy_embed(FrameworkHeaders.inc framework-headers.txt)

logtidy_add_layer(loggers
  SOURCES
    Conventions.cpp
    Entries.cpp
    Framework.cpp
    Logger.cpp
  USES vocabulary)
