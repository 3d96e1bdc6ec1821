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
// CUB, Thrust and libcu++ have code for Clang, and that for nvcc does not parse.
#if __has_include(<cuda/std/__cccl/compiler.h>)
#pragma push_macro("__NVCC__")
#undef __NVCC__
#include <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__NVCC__")
#endif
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
#define LOGTIDY_LOAD(Name)                                                     \
  template <class T> __attribute__((device)) T Name(const T *);
#define LOGTIDY_STORE(Name)                                                    \
  template <class T, class U> __attribute__((device)) void Name(T *, U);
LOGTIDY_LOAD(__ldca) LOGTIDY_LOAD(__ldcg) LOGTIDY_LOAD(__ldcs)
LOGTIDY_LOAD(__ldcv) LOGTIDY_LOAD(__ldlu)
LOGTIDY_STORE(__stcg) LOGTIDY_STORE(__stcs) LOGTIDY_STORE(__stwb)
LOGTIDY_STORE(__stwt)
#undef LOGTIDY_STORE
#undef LOGTIDY_LOAD
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#if __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1208
#define __CUDACC_DEVICE_ATOMIC_BUILTINS__ 1
enum __logtidy_order {
  __NV_ATOMIC_RELAXED, __NV_ATOMIC_CONSUME, __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_SEQ_CST
};
enum __logtidy_scope {
  __NV_THREAD_SCOPE_THREAD, __NV_THREAD_SCOPE_BLOCK, __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM
};
#define LOGTIDY_ATOMIC(Result, Name)                                           \
  template <class T, class... Rest>                                            \
  __attribute__((device)) Result __nv_atomic_##Name(T *, Rest...);
#define LOGTIDY_UPDATE(Name)                                                   \
  LOGTIDY_ATOMIC(void, Name) LOGTIDY_ATOMIC(T, fetch_##Name)
LOGTIDY_UPDATE(add) LOGTIDY_UPDATE(sub) LOGTIDY_UPDATE(min) LOGTIDY_UPDATE(max)
LOGTIDY_UPDATE(and) LOGTIDY_UPDATE(or) LOGTIDY_UPDATE(xor)
LOGTIDY_ATOMIC(void, load) LOGTIDY_ATOMIC(T, load_n)
LOGTIDY_ATOMIC(void, store) LOGTIDY_ATOMIC(void, store_n)
LOGTIDY_ATOMIC(void, exchange) LOGTIDY_ATOMIC(T, exchange_n)
LOGTIDY_ATOMIC(bool, compare_exchange) LOGTIDY_ATOMIC(bool, compare_exchange_n)
__attribute__((device)) void __nv_atomic_thread_fence(int, int = 0);
#undef LOGTIDY_UPDATE
#undef LOGTIDY_ATOMIC
#endif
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
