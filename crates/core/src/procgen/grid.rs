//! A rectangle of cells.

use std::ops::{Index, IndexMut};

use glam::IVec2;

/// A value for each cell, from (0, 0) at the top left. Indexing off the grid panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: IVec2,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with the same value everywhere.
    pub fn filled(size: IVec2, value: T) -> Self {
        let size = size.max(IVec2::ZERO);
        Self { size, cells: vec![value; size.x as usize * size.y as usize] }
    }

    /// A grid that asks for each cell's value, in reading order.
    pub fn from_fn(size: IVec2, mut value: impl FnMut(IVec2) -> T) -> Self {
        let size = size.max(IVec2::ZERO);
        let mut cells = Vec::with_capacity(size.x as usize * size.y as usize);
        for y in 0..size.y {
            cells.extend((0..size.x).map(|x| value(IVec2::new(x, y))));
        }
        Self { size, cells }
    }

    /// Its width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// A cell's value, unless it is off the grid.
    #[inline]
    pub fn get(&self, at: IVec2) -> Option<T> {
        self.contains(at).then(|| self[at])
    }

    /// Every cell's value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell's place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<T> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    /// A grid of the same size, with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(convert).collect() }
    }
}

impl<T> Grid<T> {
    /// Whether a place is on the grid.
    #[inline]
    pub fn contains(&self, at: IVec2) -> bool {
        (at.x as u32) < self.size.x as u32 && (at.y as u32) < self.size.y as u32
    }

    pub(super) fn row_mut(&mut self, y: i32) -> Option<&mut [T]> {
        let width = self.size.x as usize;
        (0..self.size.y).contains(&y).then(|| &mut self.cells[y as usize * width..][..width])
    }

    #[inline]
    fn offset(&self, at: IVec2) -> usize {
        assert!(self.contains(at), "a place is off the grid");
        at.y as usize * self.size.x as usize + at.x as usize
    }
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: IVec2) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: IVec2) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}
