# What `cmake --install` copies. No installed file names the prefix, the sources
# or the build folder, so the result can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/logtidy")

install(TARGETS logtidy_once EXPORT logtidy
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY runtime/include/logtidy TYPE INCLUDE)
install(FILES CHANGELOG.md CONTRIBUTING.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(LOGTIDY_TOOLS)
  set(programs logtidy)
  set_target_properties(logtidy PROPERTIES EXPORT_NAME command)
  set_target_properties(logtidy_plugin PROPERTIES EXPORT_NAME plugin)
  if(LOGTIDY_CLANGD)
    list(APPEND programs logtidy-clangd)
    set_target_properties(logtidy-clangd PROPERTIES EXPORT_NAME clangd)
  endif()
  # Debian's LLVM is on the loader's path. A run path would lead dpkg-shlibdeps
  # to the links of its -dev packages, and at random lose a dependency.
  if(NOT LLVM_LIBRARY_DIR MATCHES "^/usr/lib/llvm-")
    set_target_properties(${programs} PROPERTIES
      INSTALL_RPATH "${LLVM_LIBRARY_DIR}")
  endif()
  install(TARGETS ${programs} logtidy_plugin EXPORT logtidy
    LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  install(DIRECTORY bazel DESTINATION "${CMAKE_INSTALL_DATADIR}/logtidy")
endif()

install(EXPORT logtidy NAMESPACE logtidy:: FILE logtidyTargets.cmake
  DESTINATION "${package_folder}")
# logtidy_enable() starts from the checks that the catalogue has on by default.
set(catalogue "${PROJECT_SOURCE_DIR}/lib/policy/Checks.def")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogue}")
file(STRINGS "${catalogue}" off_by_default REGEX "^CHECK\\(.*, Off,$")
list(TRANSFORM off_by_default REPLACE ".*\"(.*)\".*" ",-\\1")
string(CONCAT LOGTIDY_RECOMMENDED_CHECKS "logtidy-*" ${off_by_default})
configure_file(cmake/LogtidyEnable.cmake.in package/LogtidyEnable.cmake @ONLY)
configure_file(cmake/logtidyConfig.cmake.in package/logtidyConfig.cmake @ONLY)
# A project that is compiled for another machine can use the headers and tools.
# Each release keeps what the earlier ones offered.
write_basic_package_version_file(package/logtidyConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES
  "${PROJECT_BINARY_DIR}/package/LogtidyEnable.cmake"
  "${PROJECT_BINARY_DIR}/package/logtidyConfig.cmake"
  "${PROJECT_BINARY_DIR}/package/logtidyConfigVersion.cmake"
  DESTINATION "${package_folder}")
