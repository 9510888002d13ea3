//! hipRTC, which compiles HIP C++ at run time.
