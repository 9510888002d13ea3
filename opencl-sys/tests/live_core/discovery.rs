//! Platforms, devices, contexts and queues describe themselves in the types that we declare.

use std::ptr::{null, null_mut};

use opencl_sys::*;

use crate::support::*;

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_packed_version_agrees_with_the_version_string() {
    on_each_platform(|cl| unsafe {
        let text = query_text!(clGetDeviceInfo(cl.device, CL_DEVICE_VERSION));
        let packed: cl_version = query!(clGetDeviceInfo(cl.device, CL_DEVICE_NUMERIC_VERSION));
        let (major, minor) = (CL_VERSION_MAJOR(packed), CL_VERSION_MINOR(packed));
        assert!(
            text.starts_with(&format!("OpenCL {major}.{minor} ")),
            "{text}: {packed:#x}"
        );
        assert_eq!(
            CL_MAKE_VERSION(major, minor, CL_VERSION_PATCH(packed)),
            packed
        );
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn versioned_extensions_have_the_names_of_the_extension_string() {
    on_each_platform(|cl| unsafe {
        let names = query_text!(clGetDeviceInfo(cl.device, CL_DEVICE_EXTENSIONS));
        let versioned: Vec<cl_name_version> = query_list!(clGetDeviceInfo(
            cl.device,
            CL_DEVICE_EXTENSIONS_WITH_VERSION
        ));
        assert!(!versioned.is_empty());
        for extension in versioned {
            let name = text(extension.name.to_vec());
            assert!(
                names.split(' ').any(|each| each == name),
                "{name} is not in {names}"
            );
        }
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn each_object_names_its_parents() {
    on_each_platform(|cl| unsafe {
        let platform: usize = query!(clGetDeviceInfo(cl.device, CL_DEVICE_PLATFORM));
        let device: usize = query!(clGetContextInfo(cl.context, CL_CONTEXT_DEVICES));
        let context: usize = query!(clGetCommandQueueInfo(cl.queue, CL_QUEUE_CONTEXT));
        let expected = [cl.platform, cl.device, cl.context].map(|handle| handle.addr());
        assert_eq!([platform, device, context], expected);

        let flags: cl_command_queue_properties =
            query!(clGetCommandQueueInfo(cl.queue, CL_QUEUE_PROPERTIES));
        assert_eq!(flags, CL_QUEUE_PROFILING_ENABLE);
        let kind: cl_device_type = query!(clGetDeviceInfo(cl.device, CL_DEVICE_TYPE));
        assert_eq!(kind & CL_DEVICE_TYPE_GPU != 0, wants_gpu());
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn early_and_late_slots_of_the_dispatch_table_reach_the_driver() {
    on_each_platform(|cl| unsafe {
        let table = *cl.context.cast::<*const cl_icd::cl_icd_dispatch>();
        let create_buffer = (*table)
            .clCreateBufferWithProperties
            .expect("a 3.0 driver has it");
        let get_info = (*table).clGetMemObjectInfo.expect("every driver has it");
        let buffer = create!(create_buffer(
            cl.context,
            null(),
            CL_MEM_READ_WRITE,
            123,
            null_mut()
        ));
        let buffer = Owned(buffer, clReleaseMemObject);
        let size: size_t = query!(get_info(buffer.0, CL_MEM_SIZE));
        assert_eq!(size, 123);
    });
}
