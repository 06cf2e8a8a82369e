// swift-tools-version: 5.9
// taakit for Swift, on Metal. Run ./dev xcframework once, then add this folder to an app as a local package.
import PackageDescription

let package = Package(
    name: "Taakit",
    platforms: [.macOS(.v14), .iOS(.v17), .visionOS(.v1)],
    products: [.library(name: "Taakit", targets: ["Taakit"])]
)

#if os(Linux)
// For taakit's own tests, in which stand-ins for Apple's modules lead to an emulated device.
package.targets = [
    .systemLibrary(name: "CTaakit", path: "include/taakit"),
    .systemLibrary(name: "Host", path: "tests/swift/Host"),
    .target(name: "simd", path: "tests/swift/simd"),
    .target(name: "Metal", path: "tests/swift/Metal"),
    .target(name: "CompositorServices", dependencies: ["Metal", "simd"], path: "tests/swift/CompositorServices"),
    .target(name: "Taakit", dependencies: ["CTaakit", "Metal", "simd"], path: "swift"),
    .executableTarget(name: "Run", dependencies: ["Taakit", "Host", "CompositorServices"], path: "tests/swift/Run"),
]
#else
package.targets = [
    .binaryTarget(name: "CTaakit", path: "build-xcframework/CTaakit.xcframework"),
    .target(
        name: "Taakit", dependencies: ["CTaakit"], path: "swift",
        linkerSettings: [.linkedLibrary("c++"), .linkedFramework("Foundation"), .linkedFramework("Metal")]),
]
#endif
