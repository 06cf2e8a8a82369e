import Metal

/// One for a device, serving any number of views. docs/visionos.md has its contract. Use it from one thread at a time;
/// only `prepare` may be called beside that.
public final class TAAResolver {
    let handle: OpaquePointer?

    /// Without `library`, the shaders are compiled from source.
    public init(device: MTLDevice, library: MTLLibrary? = nil) throws {
        var made: OpaquePointer?
        try withExtendedLifetime((device, library)) {
            _ = try check(taakitCreateMetalResolver(address(of: device), address(of: library), &made))
        }
        handle = made
    }

    deinit { taakitDestroyResolver(handle) }

    /// Compiles every pipeline that such frames can need, so that `record` compiles none. The parameters are the most
    /// that the frames may use. The fragment stage needs `outputFormat`.
    public func prepare(
        _ settings: TAASettings, outputFormat: MTLPixelFormat = .invalid, outputDepthFormat: MTLPixelFormat = .invalid,
        velocity: Bool = true, reactive: Bool = false, samples: Int = 1, upscaled: Bool = false, rateMap: Bool = false
    ) throws {
        var settings = settings
        var frames = TaakitFrameDescription(
            structSize: UInt32(MemoryLayout<TaakitFrameDescription>.size), outputFormat: UInt32(outputFormat.rawValue),
            outputDepthFormat: UInt32(outputDepthFormat.rawValue), samples: texels(samples), velocity: velocity,
            reactive: reactive, upscaled: upscaled, rateMap: rateMap)
        try check(taakitPrepare(handle, &settings, &frames), log: compilerLog)
    }

    /// Encodes the frame's passes, while no encoder is open, and returns a warning if there is one.
    /// The view has the same `origin` and `slice` in every texture.
    public func record(
        _ frame: TAAFrame, commandBuffer: MTLCommandBuffer, color: MTLTexture, depth: MTLTexture,
        velocity: MTLTexture? = nil, reactive: MTLTexture? = nil, output: MTLTexture, outputDepth: MTLTexture? = nil,
        origin: MTLOrigin = MTLOrigin(), slice: Int = 0
    ) throws -> TAAStatus? {
        func image(_ texture: MTLTexture) -> TAAImage { TAAImage(texture, origin: origin, slice: slice) }
        return try record(
            frame, commandBuffer: commandBuffer, color: image(color), depth: image(depth),
            velocity: velocity.map(image), reactive: reactive.map(image), output: image(output),
            outputDepth: outputDepth.map(image))
    }

    /// Likewise, where the images differ in their origin or slice.
    public func record(
        _ frame: TAAFrame, commandBuffer: MTLCommandBuffer, color: TAAImage, depth: TAAImage, velocity: TAAImage? = nil,
        reactive: TAAImage? = nil, output: TAAImage, outputDepth: TAAImage? = nil
    ) throws -> TAAStatus? {
        var images = TaakitMetalImages(
            structSize: UInt32(MemoryLayout<TaakitMetalImages>.size), color: .init(color), depth: .init(depth),
            velocity: .init(velocity), reactive: .init(reactive), output: .init(output),
            outputDepth: .init(outputDepth))
        return try withExtendedLifetime((frame, commandBuffer, color, depth, velocity, reactive, output, outputDepth)) {
            try check(taakitRecordMetal(handle, address(of: commandBuffer), frame.handle, &images), log: compilerLog)
        }
    }

    /// Needed only for command buffers with unretained references: the GPU has finished this frame.
    public func finished(_ frame: TAAFrame) { taakitFinished(handle, frame.handle) }

    /// This frame was recorded, but its command buffer will not be committed.
    public func discard(_ frame: TAAFrame) { taakitDiscard(handle, frame.handle) }

    /// Frees the view's history. A view that is gone needs no such call.
    public func release(_ view: TAAView) { taakitReleaseView(handle, view.handle) }

    /// Texel bytes of history and scratch textures, over all views.
    public var bytes: Int { Int(taakitResolverBytes(handle)) }

    private var compilerLog: String { String(cString: taakitCompilerLog(handle)) }
}

/// A view's place in a 2D texture or a 2D array.
public struct TAAImage {
    public var texture: MTLTexture
    public var origin: MTLOrigin
    public var slice: Int

    public init(_ texture: MTLTexture, origin: MTLOrigin = MTLOrigin(), slice: Int = 0) {
        (self.texture, self.origin, self.slice) = (texture, origin, slice)
    }
}

extension TaakitMetalImage {
    fileprivate init(_ image: TAAImage?) {
        self.init(
            texture: address(of: image?.texture),
            origin: TaakitOffset(x: texels(image?.origin.x ?? 0), y: texels(image?.origin.y ?? 0)),
            slice: texels(image?.slice ?? 0))
    }
}
