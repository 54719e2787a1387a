//! Values from the fuzzer's bytes. Past their end every byte is zero, and zero gives the plainest value.

use crate::abi::*;

/// Round numbers make bodies touch, line up and coincide exactly.
const ROUND: [f64; 16] = [0.0, 1.0, 0.5, -1.0, 2.0, 0.25, -0.5, 0.1, 3.0, -2.0, 1.5, 5.0, -5.0, 10.0, 0.01, 100.0];
/// The library's limits, and those of a double.
const EDGES: [f64; 16] = [
    1e-18,
    1e-6,
    2e-6,
    1e6,
    1e9,
    1e12,
    1e36,
    1e100,
    1e-100,
    0.0,
    5e-324,
    f64::MIN_POSITIVE,
    f64::MAX,
    f64::INFINITY,
    f64::NAN,
    std::f64::consts::PI,
];

pub struct Input<'a> {
    bytes: std::slice::Iter<'a, u8>,
    /// Whether vectors mostly keep to the plane, as a planar world demands.
    pub planar: bool,
}

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes: bytes.iter(), planar: false }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.len() == 0
    }

    pub fn byte(&mut self) -> u8 {
        self.bytes.next().copied().unwrap_or(0)
    }

    pub fn below(&mut self, count: usize) -> usize {
        usize::from(self.byte()) % count
    }

    pub fn flag(&mut self) -> bool {
        self.byte() & 1 == 1
    }

    fn rarely(&mut self) -> bool {
        self.byte() >= 250
    }

    pub fn bits(&mut self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|_| self.byte()))
    }

    /// One of `count` codes, or rarely any number.
    pub fn code(&mut self, count: u32) -> u32 {
        match self.byte() {
            255 => self.bits() as u32,
            byte => u32::from(byte) % count,
        }
    }

    /// One of `known`, counted from the newest. Rarely no id, or a forged one.
    pub fn id(&mut self, known: &[u64]) -> u64 {
        match self.byte() {
            255 => self.bits(),
            254 => CAROM_NONE,
            _ if known.is_empty() => CAROM_NONE,
            byte => known[known.len() - 1 - usize::from(byte) % known.len()],
        }
    }

    pub fn number(&mut self) -> f64 {
        let byte = self.byte();
        let (low, sign) = (usize::from(byte % 16), if byte & 1 == 0 { 1.0 } else { -1.0 });
        match byte {
            0..160 => ROUND[low],
            160..200 => f64::from(self.byte() as i8) / 37.0,
            200..216 => ROUND[low] + 0.5_f64.powi(self.below(56) as i32) * if self.flag() { -1.0 } else { 1.0 },
            216..232 => sign * 10_f64.powi(self.below(25) as i32 - 12),
            232..240 => sign * 10_f64.powi(self.below(80) as i32 - 40),
            240..254 => EDGES[self.below(EDGES.len())] * if byte < 250 { 1.0 } else { -1.0 },
            254.. => f64::from_bits(self.bits()),
        }
    }

    /// A number that is mostly above zero.
    pub fn size(&mut self) -> f64 {
        match (self.number(), self.rarely()) {
            (number, true) => number,
            (0.0, _) => 0.5,
            (number, _) => number.abs(),
        }
    }

    pub fn vec2(&mut self) -> CaromVec2 {
        CaromVec2 { x: self.number(), y: self.number() }
    }

    pub fn vec3(&mut self) -> CaromVec3 {
        let CaromVec2 { x, y } = self.vec2();
        CaromVec3 { x, y, z: if self.planar && !self.rarely() { 0.0 } else { self.number() } }
    }

    pub fn sizes(&mut self) -> CaromVec3 {
        CaromVec3 { x: self.size(), y: self.size(), z: self.size() }
    }

    /// A spin, a torque or the like.
    pub fn axial(&mut self) -> CaromVec3 {
        if self.planar && !self.rarely() { CaromVec3 { x: 0.0, y: 0.0, z: self.number() } } else { self.vec3() }
    }

    pub fn quat(&mut self) -> CaromQuat {
        let CaromVec3 { x, y, z } = self.axial();
        CaromQuat { x, y, z, w: 1.0 - self.number() }
    }

    pub fn inertia(&mut self) -> CaromMat3 {
        let (diagonal, off) = (self.sizes(), if self.flag() { self.vec3() } else { CaromVec3::default() });
        CaromMat3 {
            x: CaromVec3 { x: diagonal.x, y: off.z, z: off.y },
            y: CaromVec3 { x: off.z, y: diagonal.y, z: off.x },
            z: CaromVec3 { x: off.y, y: off.x, z: diagonal.z },
        }
    }

    /// Up to `most` values.
    pub fn several<T>(&mut self, most: usize, mut value: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| value(self)).collect()
    }
}
