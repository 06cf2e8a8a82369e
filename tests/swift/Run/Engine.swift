// The engine that the manual's Swift speaks of, on the emulated device.
import CompositorServices
import Host
import Taakit

class Emulated {
    let pointer: UnsafeMutableRawPointer

    init(_ pointer: UnsafeMutableRawPointer) { self.pointer = pointer }
}

final class Device: Emulated, MTLDevice {}

final class RateMap: Emulated, MTLRasterizationRateMap {
    let screenSize = MTLSize(width: 96, height: 96, depth: 1)
}

final class Commands: Emulated, MTLCommandBuffer {
    init() { super.init(hostCommandBuffer()) }

    func makeRenderCommandEncoder(descriptor: MTLRenderPassDescriptor) -> MTLRenderCommandEncoder? { nil }
    func run() { precondition(hostRun(pointer) != 0, "Metal would refuse these commands") }
}

final class Texture: Emulated, MTLTexture {
    let width = 42, height = 42

    init(_ format: MTLPixelFormat) { super.init(hostTexture(42, 42, format.rawValue)) }

    subscript(x: Int, y: Int, slice: Int) -> SIMD4<Float> {
        get { texels(slice)[y * width + x] }
        set { texels(slice)[y * width + x] = newValue }
    }

    private func texels(_ slice: Int) -> UnsafeMutablePointer<SIMD4<Float>> {
        UnsafeMutableRawPointer(hostTexels(pointer, slice)).assumingMemoryBound(to: SIMD4<Float>.self)
    }
}

/// Slanted stripes that stand still, ten units away.
struct Scene {
    let color = Texture(.rgba16Float), depth = Texture(.depth32Float), velocity = Texture(.rg16Float)
    var slice = 0

    func grey(_ x: Float, _ y: Float, foveated: Bool, shift: SIMD2<Float> = .zero) -> Float {
        let screen = (foveated ? SIMD2(hostToScreen(slice, 0, x), hostToScreen(slice, 1, y)) : SIMD2(x, y)) - shift
        return Int(100 + (screen.x + 0.31 * screen.y) / (foveated ? 17 : 7)) % 2 == 0 ? 0.1 : 0.6
    }

    /// Takes the jitter from the projection alone.
    func draw(_ commandBuffer: MTLCommandBuffer, projection: simd_float4x4, rateMap: MTLRasterizationRateMap? = nil) {
        let shift = SIMD2(-projection.columns.2.x, projection.columns.2.y) * (rateMap == nil ? 21 : 48)
        for y in 0..<42 {
            for x in 0..<42 {
                let level = grey(Float(x) + 0.5, Float(y) + 0.5, foveated: rateMap != nil, shift: shift)
                color[x, y, slice] = [level, level, level, 1]
                depth[x, y, slice] = [0.01, 0, 0, 1]
                velocity[x, y, slice] = [0, 0, 0, 1]
            }
        }
    }

    /// The squared error against 64 samples a texel.
    func error(of texture: Texture, foveated: Bool) -> Float {
        var sum: Float = 0
        for index in 0..<42 * 42 {
            var truth: Float = 0
            for i in 0..<64 {
                let x = Float(index % 42) + (Float(i % 8) + 0.5) / 8
                truth += grey(x, Float(index / 42) + (Float(i / 8) + 0.5) / 8, foveated: foveated) / 64
            }
            let difference = texture[index % 42, index / 42, slice].x - truth
            sum += difference * difference
        }
        return sum
    }
}
