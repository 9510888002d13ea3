// `extern "C"` gives the kernel a host symbol that Rust can name.
extern "C" __global__ void square(unsigned *out, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) out[i] = i * i;
}

extern "C" int run_in_rust(void);

int main(void) { return run_in_rust(); }
