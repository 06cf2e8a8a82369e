// Stand-ins for the names of Apple's module that the package and the manual use.
public protocol MTLDevice: AnyObject {}
public protocol MTLLibrary: AnyObject {}
public protocol MTLRenderCommandEncoder: AnyObject {}

public protocol MTLTexture: AnyObject {
    var width: Int { get }
    var height: Int { get }
}

public protocol MTLRasterizationRateMap: AnyObject {
    var screenSize: MTLSize { get }
}

public protocol MTLCommandBuffer: AnyObject {
    func makeRenderCommandEncoder(descriptor: MTLRenderPassDescriptor) -> MTLRenderCommandEncoder?
}

public enum MTLPixelFormat: UInt {
    case invalid = 0, rg16Float = 65, rgba16Float = 115, depth32Float = 252
}

public struct MTLSize {
    public var width, height, depth: Int

    public init(width: Int, height: Int, depth: Int) { (self.width, self.height, self.depth) = (width, height, depth) }
}

public struct MTLOrigin {
    public var x = 0, y = 0, z = 0

    public init() {}
    public init(x: Int, y: Int, z: Int) { (self.x, self.y, self.z) = (x, y, z) }
}

public struct MTLViewport {
    public var originX = 0.0, originY = 0.0, width = 0.0, height = 0.0

    public init() {}
}

public enum MTLLoadAction { case dontCare, load }
public enum MTLStoreAction { case dontCare, store }

public class MTLRenderPassAttachmentDescriptor {
    public var texture: MTLTexture?
    public var loadAction = MTLLoadAction.dontCare
    public var storeAction = MTLStoreAction.dontCare
}

public class MTLRenderPassDescriptor {
    public let colorAttachments = [MTLRenderPassAttachmentDescriptor()]
    public let depthAttachment = MTLRenderPassAttachmentDescriptor()
    public var rasterizationRateMap: MTLRasterizationRateMap?
    public var renderTargetArrayLength = 0, renderTargetWidth = 0, renderTargetHeight = 0

    public init() {}
}
