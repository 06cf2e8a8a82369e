import Metal
import simd

/// One eye or camera. It remembers the previous frame and its rate map. Use it from one thread at a time.
public final class TAAView {
    let handle: OpaquePointer?
    private var rateMap: OpaquePointer?
    public private(set) var settings: TAASettings

    public init(_ settings: TAASettings) throws {
        var made: OpaquePointer?
        try withUnsafePointer(to: settings) { _ = try check(taakitCreateView($0, &made)) }
        handle = made
        self.settings = settings
    }

    deinit {
        taakitDestroyView(handle)
        taakitDestroyRateMap(rateMap)
    }

    /// Takes effect at the next `begin`. After an error, the view keeps the settings that it had.
    public func setSettings(_ settings: TAASettings) throws {
        try withUnsafePointer(to: settings) { _ = try check(taakitSetSettings(handle, $0)) }
        self.settings = settings
    }

    /// Starts a frame from its unjittered camera. Record each frame once, in order, or `drop` it.
    /// core/frame.hpp gives each parameter's range, and those that are left out have its defaults.
    ///
    /// - Parameters:
    ///   - size: The rendered size in texels. Under a rate map, leave it out.
    ///   - rateMap: The map that the frame is rasterised through, of which `layer` is used.
    ///   - allocationSize: Under a rate map, the largest physical size to expect.
    ///   - readOnly: Resolve against the history without advancing it, as for a capture drawable.
    public func begin(
        view: simd_float4x4, projection: simd_float4x4, size: MTLSize? = nil, outputSize: MTLSize? = nil,
        rateMap: MTLRasterizationRateMap? = nil, layer: Int = 0, allocationSize: MTLSize? = nil,
        jitter: SIMD2<Float>? = nil, samples: Int = 1, exposure: Float = 1, preExposure: Float = 1,
        worldOrigin: SIMD3<Double> = .zero, cut: Bool = false, readOnly: Bool = false
    ) throws -> TAAFrame {
        var decoded: OpaquePointer?
        try withExtendedLifetime(rateMap) {
            _ = try check(taakitCreateRateMapFromMetal(address(of: rateMap), texels(layer), self.rateMap, &decoded))
        }
        defer {
            if !readOnly { swap(&self.rateMap, &decoded) }
            taakitDestroyRateMap(decoded)
        }
        var input = TaakitFrameInput()
        taakitInitFrameInput(&input, MemoryLayout<TaakitFrameInput>.size)
        input.size = TaakitSize(size)
        input.outputSize = TaakitSize(outputSize)
        input.allocationSize = TaakitSize(allocationSize)
        input.rateMap = decoded
        input.samples = texels(samples)
        input.exposure = exposure
        input.preExposure = preExposure
        input.worldOrigin = (worldOrigin.x, worldOrigin.y, worldOrigin.z)
        input.cut = cut
        input.readOnly = readOnly

        let frame = try TAAFrame()
        let own = TaakitVec2(x: jitter?.x ?? 0, y: jitter?.y ?? 0)
        frame.warning = try withUnsafeBytes(of: (view, projection)) { bytes in
            try withUnsafePointer(to: own) { own in
                let floats = bytes.baseAddress!.assumingMemoryBound(to: Float.self)
                input.view.floats = floats
                input.projection.floats = floats + 16
                input.jitter = jitter == nil ? nil : own
                return try check(taakitBeginFrame(handle, &input, frame.handle))
            }
        }
        return frame
    }

    /// The frame will not be resolved. If it was recorded, tell the resolver too.
    public func drop(_ frame: TAAFrame) { taakitDropFrame(handle, frame.handle) }

    /// For a renderer that draws on demand: how many more frames the picture needs to settle.
    public var framesUntilSettled: Int { Int(taakitFramesUntilSettled(handle)) }

    /// Something other than the camera has changed. Affects `framesUntilSettled` alone.
    public func sceneChanged() { taakitSceneChanged(handle) }
}

/// An immutable snapshot, which may go to any thread.
public final class TAAFrame: @unchecked Sendable {
    let handle: OpaquePointer?
    /// `record` returns it too.
    public fileprivate(set) var warning: TAAStatus?

    fileprivate init() throws {
        var made: OpaquePointer?
        try check(taakitCreateFrame(&made))
        handle = made
    }

    deinit { taakitDestroyFrame(handle) }

    /// To draw everything with.
    public var jitteredProjection: simd_float4x4 { matrix(info.jitteredProjection) }
    /// How far the picture is shifted, in rendered pixels or a rate map's screen pixels, +y down.
    public var jitter: SIMD2<Float> { SIMD2(info.jitter.x, info.jitter.y) }
    /// To add to material textures' mip level.
    public var mipBias: Float { info.mipBias }

    /// For writing velocity. Neither has jitter.
    public var viewProjection: simd_float4x4 { matrix(info.viewProjection) }
    public var previousViewProjection: simd_float4x4 { matrix(info.previousViewProjection) }
    /// From previous minus current NDC to the view's velocity convention.
    public var ndcToVelocity: SIMD2<Float> { SIMD2(info.ndcToVelocity.x, info.ndcToVelocity.y) }

    /// The rendered size in texels: under a rate map, its physical size.
    public var size: MTLSize { MTLSize(width: Int(info.size.width), height: Int(info.size.height), depth: 1) }

    private var info: TaakitFrameInfo { withExtendedLifetime(self) { taakitFrameInfo(handle).pointee } }

    private func matrix<Floats>(_ floats: Floats) -> simd_float4x4 {
        withUnsafeBytes(of: floats) { $0.loadUnaligned(as: simd_float4x4.self) }
    }
}
