//! NVRTC, which compiles CUDA C++ at run time.
