//===--- FallbackHeaders.cpp - What other compilers bring along -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/FallbackHeaders.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang::tidy::logtidy {

static constexpr StringRef NvccPreludeText = R"(
#pragma clang system_header
#define LOGTIDY_MIN_MAX(Result, Left, Right)                                   \
  __attribute__((host)) Result min(Left, Right);                               \
  __attribute__((host)) Result max(Left, Right);
#define LOGTIDY_MIN_MAX_MIXED(Narrow, Wide)                                    \
  LOGTIDY_MIN_MAX(Narrow, Narrow, Narrow)                                      \
  LOGTIDY_MIN_MAX(Wide, Wide, Wide)                                            \
  LOGTIDY_MIN_MAX(Wide, Narrow, Wide)                                          \
  LOGTIDY_MIN_MAX(Wide, Wide, Narrow)
LOGTIDY_MIN_MAX_MIXED(int, unsigned)
LOGTIDY_MIN_MAX_MIXED(long, unsigned long)
LOGTIDY_MIN_MAX_MIXED(long long, unsigned long long)
LOGTIDY_MIN_MAX_MIXED(float, double)
#undef LOGTIDY_MIN_MAX_MIXED
#undef LOGTIDY_MIN_MAX
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
)";

// GCC has OpenMP built in, while Clang's header is a package of its own.
static constexpr StringRef OpenMPText = R"(
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
typedef struct { void *opaque; } omp_lock_t;
int omp_get_dynamic(void), omp_get_level(void), omp_get_max_active_levels(void),
    omp_get_max_threads(void), omp_get_nested(void), omp_get_num_procs(void),
    omp_get_num_threads(void), omp_get_thread_limit(void),
    omp_get_thread_num(void), omp_in_parallel(void), omp_test_lock(omp_lock_t *);
void omp_set_dynamic(int), omp_set_max_active_levels(int), omp_set_nested(int),
    omp_set_num_threads(int), omp_init_lock(omp_lock_t *),
    omp_destroy_lock(omp_lock_t *), omp_set_lock(omp_lock_t *),
    omp_unset_lock(omp_lock_t *);
double omp_get_wtick(void), omp_get_wtime(void);
#ifdef __cplusplus
}
#endif
)";

IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withFallbackHeaders(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Base) {
  auto Headers = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto Add = [&](const Twine &Path, StringRef Text) {
    Headers->addFile(Path, /*ModificationTime=*/0,
                     llvm::MemoryBuffer::getMemBuffer(Text));
  };
  Add(EmptySource, "");
  Add(NvccPrelude, NvccPreludeText);
  Add(FallbackFolder + "/omp.h", OpenMPText);
  // Clang 19 includes this, and CUDA 13 no longer has it.
  Add(FallbackFolder + "/texture_fetch_functions.h", "");
  // Clang includes this, and conda has cuRAND in a package of its own.
  Add(FallbackFolder + "/curand_mtgp32_kernel.h", "");

  auto Overlay =
      llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(Base));
  Overlay->pushOverlay(std::move(Headers));
  return Overlay;
}

} // namespace clang::tidy::logtidy
