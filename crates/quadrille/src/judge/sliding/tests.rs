use super::*;
use crate::judge::testing::assert_reads_back;

#[test]
fn generated_inputs_read_back_as_the_cases_that_were_meant() {
    assert_reads_back::<Uva10181, _>(Clone::clone);
    assert_reads_back::<Poj1077, _>(Clone::clone);
    assert_reads_back::<Hdu1043, _>(Clone::clone);
    assert_reads_back::<Luogu1379, _>(Clone::clone);
}
