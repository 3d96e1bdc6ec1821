// RUN: %outcomes -std=c++17
#include <glog/logging.h>

template <typename T> struct Blob { T* data; int count; };
template <typename T> void VendorConv(Blob<T>* io);
template <typename T> void DirectConv(Blob<T>* io);
double LastKernelMillis();

template <typename T>
class DilatedConv {
 public:
  void LayerSetUp(int dilation, int groups);
  void Forward_gpu(Blob<T>* io);

 private:
  int dilation_ = 1;
  int groups_ = 1;
};

template <typename T>
void DilatedConv<T>::LayerSetUp(int dilation, int groups) {
  LOG_IF(WARNING, groups < 1) << "a group count below one is unsupported, using one"; // low [outside-caller]
  dilation_ = dilation;
  groups_ = groups < 1 ? 1 : groups;
}

template <typename T>
void DilatedConv<T>::Forward_gpu(Blob<T>* io) {
  VLOG(2) << "DilatedConv::Forward_gpu"; // silent [tracing]
  LOG_IF(FATAL, io->data == nullptr) << "device memory is unavailable"; // silent [ends-program]
  const bool vendor = dilation_ == 1 || groups_ == 1;
  LOG_IF(WARNING, !vendor) << "no vendor kernel for dilation " << dilation_ << " with " // high [uniform-passes]
                           << groups_ << " groups; falling back to the slow direct one";
  vendor ? VendorConv(io) : DirectConv(io);
  const double ms = LastKernelMillis();
  LOG_IF(WARNING, ms > 50.0) << "slow convolution: " << ms << " ms"; // silent [varying-argument]
}

template class DilatedConv<float>;
template class DilatedConv<double>;
