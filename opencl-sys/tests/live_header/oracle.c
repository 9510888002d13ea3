/* For each 64-bit number on standard input, writes what the header's inline code makes of it. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <CL/cl_half.h>
#include <stdio.h>

int main(void) {
    union { uint64_t bits; double value; } wide;
    while (fread(&wide, sizeof wide, 1, stdin) == 1) {
        union { uint32_t bits; float value; } narrow = {(uint32_t)wide.bits}, widened;
        uint32_t low = narrow.bits, high = wide.bits >> 32;
        widened.value = cl_half_to_float((cl_half)low);
        uint32_t answers[13] = {
            widened.bits, CL_VERSION_MAJOR(low), CL_VERSION_MINOR(low), CL_VERSION_PATCH(low),
            CL_MAKE_VERSION(low, high, low >> 16),
        };
        for (int mode = 0; mode < 4; mode++) {
            answers[5 + mode] = cl_half_from_float(narrow.value, mode);
            answers[9 + mode] = cl_half_from_double(wide.value, mode);
        }
        fwrite(answers, sizeof answers, 1, stdout);
    }
    return 0;
}
