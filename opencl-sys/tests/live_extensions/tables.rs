//! Which tables load on which driver, and calls through some of them.

use std::ptr::{null, null_mut};

use opencl_sys::*;

use crate::support::{Owned, answer, create, on_each_platform, query, text};
use crate::{INTEL, POCL, call, setup_on};

#[test]
#[ignore = "needs PoCL 7.1 and Intel's CPU runtime"]
fn each_platform_has_its_own_revision_and_functions() {
    let addresses = [
        (POCL, CL_MAKE_VERSION(0, 9, 6)),
        (INTEL, CL_MAKE_VERSION(1, 0, 0)),
    ]
    .map(|(name, revision)| {
        let setup = setup_on(name);
        // PoCL lists it on its device only.
        let table = unsafe { KhrCommandBuffer::for_platform(setup.platform) }.unwrap();
        assert_eq!(table.revision, Some(revision), "{name}");
        table.clCreateCommandBufferKHR.unwrap() as usize
    });
    assert_ne!(addresses[0], addresses[1]);
}

#[test]
#[ignore = "needs PoCL 7.1 and Intel's CPU runtime"]
fn an_address_is_no_proof_of_an_extension() {
    on_each_platform(|setup| unsafe {
        let name = c"clGetGLContextInfoKHR".as_ptr();
        assert!(!clGetExtensionFunctionAddressForPlatform(setup.platform, name).is_null());
        let error = KhrGlSharing::for_device(setup.device).unwrap_err();
        assert_eq!(error.kind, ExtensionErrorKind::Absent);
    });
}

#[test]
#[ignore = "needs ocl-icd"]
fn the_icd_loader_names_itself() {
    let table = unsafe { LoaderInfo::for_platform(null_mut()) }.unwrap();
    let vendor = answer("clGetICDLoaderInfoOCLICD", |size, value, size_ret| unsafe {
        table.clGetICDLoaderInfoOCLICD(CL_ICDL_VENDOR, size, value, size_ret)
    });
    assert_eq!(text(vendor), "OCL Icd free software");
}

#[test]
#[ignore = "needs PoCL 7.1 and Intel's CPU runtime"]
fn a_kernel_writes_unified_shared_memory() {
    on_each_platform(|setup| unsafe {
        let table = IntelUnifiedSharedMemory::for_device(setup.device).unwrap();
        let source =
            c"kernel void add(global uint *out) { out[get_global_id(0)] += get_global_id(0); }";
        let kernel = setup.kernel(source, c"add");
        let mut code = 1;
        let memory =
            table.clDeviceMemAllocINTEL(setup.context, setup.device, null(), 16, 0, &mut code);
        assert_eq!(code, CL_SUCCESS, "clDeviceMemAllocINTEL");
        let (queue, mut values) = (setup.queue, [10u32, 20, 30, 40]);
        let host = values.as_mut_ptr().cast();
        call!(
            table,
            clEnqueueMemcpyINTEL(queue, CL_TRUE, memory, host, 16, 0, null(), null_mut())
        );
        call!(table, clSetKernelArgMemPointerINTEL(kernel.0, 0, memory));
        setup.launch(&kernel, &[4]);
        call!(
            table,
            clEnqueueMemcpyINTEL(queue, CL_TRUE, host, memory, 16, 0, null(), null_mut())
        );
        call!(table, clMemBlockingFreeINTEL(setup.context, memory));
        assert_eq!(values, [10, 21, 32, 43]);
    });
}

#[test]
#[ignore = "needs PoCL 7.1"]
fn a_device_address_is_passed_by_value() {
    let setup = setup_on(POCL);
    let kernel = setup.kernel(c"kernel void mark(global uint *out) { *out = 9; }", c"mark");
    let properties = [CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, CL_TRUE.into(), 0];
    let mut values = [1u32, 2, 3];
    unsafe {
        let table = ExtBufferDeviceAddress::for_device(setup.device).unwrap();
        let (flags, host) = (
            CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,
            values.as_mut_ptr().cast(),
        );
        let buffer = create!(clCreateBufferWithProperties(
            setup.context,
            properties.as_ptr(),
            flags,
            12,
            host
        ));
        let buffer = Owned(buffer, clReleaseMemObject);
        let address: cl_mem_device_address_ext =
            query!(clGetMemObjectInfo(buffer.0, CL_MEM_DEVICE_ADDRESS_EXT));
        call!(
            table,
            clSetKernelArgDevicePointerEXT(kernel.0, 0, address + 4)
        );
        setup.launch(&kernel, &[1]);
        assert_eq!(setup.read::<u32>(&buffer, 3), [1, 9, 3]);
    }
}
