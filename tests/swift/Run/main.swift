// Runs the package, and the manual's code, which is in Manual.swift beside a copy of this file.
import CompositorServices
import Host
import Taakit

let device = Device(hostDevice())
let identity = simd_float4x4([1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1])
let projection = LayerRenderer.Drawable().computeProjection(viewIndex: 0)
let size = MTLSize(width: 42, height: 42, depth: 1)

func expectSmooth(_ name: String, _ scene: Scene, _ output: Texture, foveated: Bool) {
    let aliased = scene.error(of: scene.color, foveated: foveated)
    let resolved = scene.error(of: output, foveated: foveated)
    print("\(name): squared error \(aliased) with one sample a texel, \(resolved) resolved")
    precondition(resolved < aliased / 3)
}

func expectError(_ diagnostic: TaakitDiagnostic, _ words: String, _ call: () throws -> Any?) {
    do {
        _ = try call()
        fatalError("\(words) was not refused")
    } catch {
        let status = error as! TAAStatus
        precondition(status.diagnostic == diagnostic && status.description.contains(words), status.description)
    }
}

do {
    let renderer = try Renderer(device: device)
    let (scene, output) = (Scene(), Texture(.rgba16Float))
    let recording = try renderer.resolver.capture(renderer.view, frames: 8)
    for _ in 0..<24 {
        let commands = Commands()
        try renderer.draw(scene, commands, worldToView: identity, projection: projection, into: output)
        commands.run()
    }
    expectSmooth("a window", scene, output, foveated: false)
    let report = try recording.diagnose()
    precondition(recording.isDone && report.findings.isEmpty && !report.undecided.isEmpty)
    precondition(report.conventions.ndcY == .up && renderer.resolver.bytes == 32 * 42 * 42)
    renderer.resolver.release(renderer.view)
    precondition(renderer.resolver.bytes == 0)
}

do {
    let headset = try Headset(device: device)
    let (color, depth) = (Texture(.rgba16Float), Texture(.depth32Float))
    var drawable = LayerRenderer.Drawable()
    drawable.views = [.init(), .init()]
    drawable.views[1].textureMap.sliceIndex = 1
    (drawable.colorTextures, drawable.depthTextures) = ([color], [depth])
    drawable.rasterizationRateMaps = [RateMap(hostRateMap())]
    var scene = Scene()
    for time in 0..<48 {
        drawable.target = time == 30 ? .capture : .builtIn
        for eye in 0..<2 {
            let commands = Commands()
            scene.slice = eye
            try headset.draw(eye: eye, of: drawable, scene, commands, worldToView: identity)
            commands.run()
            if time == 47 { expectSmooth("eye \(eye)", scene, color, foveated: true) }
        }
    }
    precondition(abs(depth[20, 20, 1].x - 0.01) < 0.0001)
}

do {
    var settings = TAASettings(.metal)
    let (resolver, view, scene) = (try TAAResolver(device: device), try TAAView(settings), Scene())
    settings.sharpness = 2
    expectError(.invalidSetting, "sharpness") { try TAAView(settings) }
    expectError(.invalidSetting, "sharpness") { try view.setSettings(settings) }
    expectError(.unsupportedFormat, "outputFormat") { try resolver.prepare(TAASettings(.metal, stage: .fragment)) }
    expectError(.invalidSize, "size") { try view.begin(view: identity, projection: projection) }
    expectError(.invalidSampleCount, "samples") {
        try view.begin(view: identity, projection: projection, size: size, samples: -1)
    }
    expectError(.sizeMismatch, "layer") {
        try view.begin(view: identity, projection: projection, rateMap: RateMap(hostRateMap()), layer: 2)
    }
    var moved = identity
    moved.columns.3.x = 3
    _ = try view.begin(view: moved, projection: projection, size: size)
    let frame = try view.begin(view: identity, projection: projection, size: size, jitter: [0.25, -0.5])
    precondition(frame.jitter == [0.25, -0.5] && frame.mipBias == -1 && frame.size.width == 42 && frame.warning == nil)
    precondition(frame.previousViewProjection.columns.3.x == 3 && frame.viewProjection.columns.3.x == 0)
    precondition(frame.ndcToVelocity == [21, -21] && view.settings.sharpness == 0)
    expectError(.inputIsOutput, "output") {
        try resolver.record(
            frame, commandBuffer: Commands(), color: scene.color, depth: scene.depth, output: scene.color)
    }
    expectError(.sizeMismatch, "slice") {
        try resolver.record(
            frame, commandBuffer: Commands(), color: TAAImage(scene.color), depth: TAAImage(scene.depth),
            output: TAAImage(scene.color, slice: 2))
    }
}
print("passed")
