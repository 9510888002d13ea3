//! Where the runtime API departs from its C header, so that the verifier cannot vouch for it.

use std::ffi::{c_long, c_longlong};

use hip_sys::{hipDeviceAttribute_t as Attribute, *};

#[test]
fn attributes_that_moved_follow_the_runtime_version() {
    // The versions of real releases, with the numbers in their headers. Build numbers do not rise
    // in order, so each minor's lowest and highest possible ones are here too.
    let cases = [
        (60_032_831, None, None),
        (60_443_484, None, None),
        (70_000_000, Some(10019), None),
        (70_051_831, Some(10019), None),
        (70_099_999, Some(10019), None),
        (70_100_000, Some(10020), Some(10019)),
        (70_125_424, Some(10020), Some(10019)),
        (70_152_802, Some(10020), Some(10019)),
        (70_253_211, Some(10020), Some(10019)),
        (71_460_850, Some(10020), Some(10019)),
    ];
    for (version, chip_id, registers) in cases {
        assert_eq!(
            (
                Attribute::hipDeviceAttributePciChipId(version),
                Attribute::hipDeviceAttributeMaxAvailableVgprsPerThread(version),
            ),
            (chip_id.map(Attribute), registers.map(Attribute)),
            "runtime {version}"
        );
    }
}

#[test]
fn a_version_that_was_never_filled_in_has_neither_attribute() {
    for version in [0, -1] {
        assert_eq!(Attribute::hipDeviceAttributePciChipId(version), None);
        assert_eq!(
            Attribute::hipDeviceAttributeMaxAvailableVgprsPerThread(version),
            None
        );
    }
}

#[test]
fn a_number_with_two_meanings_prints_as_a_number() {
    assert_eq!(
        format!("{:?}", Attribute(10019)),
        "hipDeviceAttribute_t(10019)"
    );
}

#[test]
fn vectors_of_two_and_four_lanes_are_aligned_to_their_size() {
    fn check<Lane, Two, Four>() {
        let (two, four) = (2 * size_of::<Lane>(), 4 * size_of::<Lane>());
        let name = std::any::type_name::<Two>();
        assert_eq!((size_of::<Two>(), align_of::<Two>()), (two, two), "{name}");
        assert_eq!(
            (size_of::<Four>(), align_of::<Four>()),
            (four, four),
            "{name}"
        );
    }
    check::<i8, char2, char4>();
    check::<u8, uchar2, uchar4>();
    check::<i16, short2, short4>();
    check::<u16, ushort2, ushort4>();
    check::<i32, int2, int4>();
    check::<u32, uint2, uint4>();
    check::<c_long, long2, long4>();
    check::<c_long, ulong2, ulong4>();
    check::<c_longlong, longlong2, longlong4>();
    check::<c_longlong, ulonglong2, ulonglong4>();
    check::<f32, float2, float4>();
    check::<f64, double2, double4>();
}
