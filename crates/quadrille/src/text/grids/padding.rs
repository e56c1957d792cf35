//! Tells the empty fields that are gaps from those that are padding: a separator at the end of each
//! row, a spreadsheet's margin, or tabs that line numbers up.

/// Drops the padding from `rows`. It is padding if `is_board` takes what is left, which it judges
/// by the width and by the number of empty fields that remain.
pub(super) fn drop_padding<T>(
    rows: &mut [Vec<T>],
    is_empty: impl Fn(&T) -> bool,
    is_board: impl Fn(usize, usize) -> bool,
) {
    if !rows.iter().flatten().any(&is_empty) {
        return;
    }
    let mut is_used = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows.iter() {
        is_used.iter_mut().zip(row).for_each(|(used, field)| *used |= !is_empty(field));
    }
    let filled =
        Vec::from_iter(rows.iter().map(|row| row.iter().filter(|field| !is_empty(field)).count()));
    let width = is_used.iter().filter(|&&used| used).count();
    let span = is_used.iter().rposition(|&used| used).map_or(0, |last| last + 1);
    let are_columns = rows.iter().all(|row| row.len() >= span);
    if are_columns && is_board(width, filled.iter().map(|filled| width - filled).sum()) {
        for row in rows {
            let mut is_used = is_used.iter();
            row.retain(|_| is_used.next() == Some(&true));
        }
    } else if !are_columns
        && filled.iter().all(|&count| count == filled[0])
        && is_board(filled[0], 0)
    {
        rows.iter_mut().for_each(|row| row.retain(|field| !is_empty(field)));
    }
}
