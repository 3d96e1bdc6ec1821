if(NOT TARGET clangdMain)
  message(FATAL_ERROR
    "The LLVM in ${LLVM_INSTALL_PREFIX} lacks clangd's archives, which "
    "logtidy-clangd needs. Pass -DLOGTIDY_CLANGD=OFF to build the rest.")
endif()

add_executable(logtidy-clangd
  CompileCommands.cpp
  Main.cpp
  Preamble.cpp
  Protocol.cpp
  TidyOptions.cpp
)

# Sends clangd's calls of a function to ours; see Hook.h. The arguments after
# the name are the pieces of its symbol.
function(logtidy_hook name)
  string(CONCAT symbol ${ARGN})
  target_link_options(logtidy-clangd PRIVATE "LINKER:--wrap=${symbol}")
  target_compile_definitions(logtidy-clangd PRIVATE
    LOGTIDY_SYMBOL_${name}="${symbol}")
endfunction()

logtidy_hook(FEATURES _ZN5clang6clangd13featureStringB5cxx11Ev)
logtidy_hook(REMOTE_INDEX _ZN5clang6clangd6remote9getClientEN4llvm9StringRefES3_)
logtidy_hook(IS_FAST _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE)
logtidy_hook(TIDY_OPTIONS _ZN5clang6clangd21getTidyOptionsForFile
  EN4llvm12function_refIFvRNS_4tidy16ClangTidyOptionsENS1_9StringRefEEEES6_)
logtidy_hook(DIAGNOSTICS _ZN5clang6clangd6toJSONERKNS0_24PublishDiagnosticsParamsE)
logtidy_hook(CODE_ACTION _ZN5clang6clangd6toJSONERKNS0_10CodeActionE)
logtidy_hook(FILE_SYSTEM _ZN4llvm3vfs24createPhysicalFileSystemEv)
logtidy_hook(EXPAND_DATABASE _ZN5clang7tooling19expandResponseFiles
  ESt10unique_ptrINS0_19CompilationDatabaseESt14default_deleteIS2_EE
  N4llvm18IntrusiveRefCntPtrINS6_3vfs10FileSystemEEE)
if(LLVM_VERSION_MAJOR LESS 22)
  set(engine_and_files RNS_17DiagnosticsEngineE NS4_18IntrusiveRefCntPtr)
else()
  set(engine_and_files NS4_18IntrusiveRefCntPtrINS_17DiagnosticsEngineEEE NS9_)
endif()
logtidy_hook(BUILD_PREAMBLE _ZN5clang19PrecompiledPreamble5Build
  ERKNS_18CompilerInvocationEPKN4llvm12MemoryBufferENS_14PreambleBoundsE
  ${engine_and_files} INS4_3vfs10FileSystemEEE
  St10shared_ptrINS_22PCHContainerOperationsEE
  bNS4_9StringRefERNS_17PreambleCallbacksE)

# clangdMain is named by file, since its target would link gRPC. The tweaks
# register themselves, so nothing refers to them.
find_package(Threads REQUIRED)
target_link_libraries(logtidy-clangd PRIVATE logtidy_checks logtidy_compdb
  "$<TARGET_FILE:clangdMain>"
  -Wl,--whole-archive "$<TARGET_FILE:clangDaemonTweaks>" -Wl,--no-whole-archive
  clangDaemon clang-cpp LLVM Threads::Threads)
