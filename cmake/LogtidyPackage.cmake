# The Debian package, which `cpack` makes in the build folder.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "logtidy contributors")
string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
  "A clang-tidy plugin, a command for whole projects, a clangd with the checks"
  "inside, and the headers that the fixes use.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
# The folders are the system's own, whatever the packager's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE
  OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, git, libspdlog-dev")
# dpkg-shlibdeps finds the libraries. It cannot see the program that loads the
# plugin, nor Clang's own headers, which every parse reads.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-tidy-${LLVM_VERSION_MAJOR}"
  "libclang-common-${LLVM_VERSION_MAJOR}-dev")

include(CPack)
