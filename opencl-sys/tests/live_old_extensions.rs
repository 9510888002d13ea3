//! PoCL 6.0 has functions with our names and other signatures. Its tables must not load.

// Every handle comes from the driver.
#![allow(clippy::undocumented_unsafe_blocks)]

mod support;

use opencl_sys::*;
use support::on_each_platform;

/// One test, because PoCL 6.0 can lose its device once its last context is released.
#[test]
#[ignore = "needs PoCL 6.0"]
fn its_command_buffer_and_device_addresses_are_refused_by_name() {
    on_each_platform(|setup| unsafe {
        let name = c"clCommandCopyBufferKHR".as_ptr();
        assert!(!clGetExtensionFunctionAddressForPlatform(setup.platform, name).is_null());
        for table in [
            KhrCommandBuffer::for_device(setup.device),
            KhrCommandBuffer::for_platform(setup.platform),
        ] {
            assert_eq!(
                table.unwrap_err().to_string(),
                "cannot use cl_khr_command_buffer: the driver has revision 0.9.4, \
                 and these bindings are for 0.9.5 to 0.9.8 or 1.0.0 to 1.x"
            );
        }

        let error = ExtBufferDeviceAddress::for_device(setup.device).unwrap_err();
        assert_eq!(
            error.to_string(),
            "cannot use cl_ext_buffer_device_address: the driver has revision 0.1.0, \
             and these bindings are for 1.0.2 to 1.x"
        );
    });
}
