// Stand-ins for the names of Apple's module that the manual uses. A test fills in a drawable.
@_exported import Metal
@_exported import simd

public enum LayerRenderer {
    public struct Drawable {
        public enum Target { case builtIn, capture }

        public struct TextureMap {
            public var textureIndex = 0, sliceIndex = 0
            public var viewport = MTLViewport()
        }

        public struct View {
            public var textureMap = TextureMap()

            public init() {}
        }

        public struct RenderContext {
            public func endEncoding(commandEncoder: MTLRenderCommandEncoder) {}
        }

        public var target = Target.builtIn
        public var views: [View] = []
        public var colorTextures: [MTLTexture] = []
        public var depthTextures: [MTLTexture] = []
        public var rasterizationRateMaps: [MTLRasterizationRateMap] = []

        public init() {}

        /// Reversed and infinite, for 90 degrees.
        public func computeProjection(viewIndex: Int) -> simd_float4x4 {
            simd_float4x4([1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, -1], [0, 0, 0.1, 0])
        }
        public func addRenderContext(commandBuffer: MTLCommandBuffer) -> RenderContext { RenderContext() }
        public func encodePresent(commandBuffer: MTLCommandBuffer) {}
    }
}
