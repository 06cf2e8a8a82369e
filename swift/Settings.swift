// The settings and statuses. The C library's structs and enumerations serve as they are.
@_exported import CTaakit
import Metal

/// docs/integration.md explains each member.
public typealias TAASettings = TaakitSettings

extension TaakitSettings {
    /// The defaults, with the conventions of `.metal`, or of `.metalReversed` where depth is cleared to 0.
    public init(_ clipSpace: TaakitClipSpace, stage: TaakitStage = .compute, preset: TaakitPreset = .quality) {
        self.init()
        taakitInitSettings(&self, MemoryLayout<Self>.size, clipSpace)
        self.stage = stage
        self.preset = preset
    }
}

/// An error, which is thrown, or a warning, which is returned. docs/troubleshooting.md explains each.
public struct TAAStatus: Error, CustomStringConvertible {
    public let diagnostic: TaakitDiagnostic
    /// The diagnostic's name, then a sentence that names the field and the fix.
    public let description: String
}

/// Returns the warning, if there is one.
@discardableResult
func check(_ status: TaakitStatus, log: @autoclosure () -> String = "") throws -> TAAStatus? {
    if status.diagnostic == .none { return nil }
    var text = "\(String(cString: taakitDiagnosticName(status.diagnostic))): \(String(cString: status.message))"
    if status.diagnostic == .deviceFailure, !log().isEmpty { text += "\n\(log())" }
    let described = TAAStatus(diagnostic: status.diagnostic, description: text)
    if taakitFailed(status) { throw described }
    return described
}

func address(of object: AnyObject?) -> UnsafeMutableRawPointer? {
    object.map { Unmanaged.passUnretained($0).toOpaque() }
}

/// What no image could have becomes the largest number, which the library refuses by name.
func texels(_ count: Int) -> UInt32 { UInt32(exactly: count) ?? .max }

extension TaakitSize {
    init(_ size: MTLSize?) { self.init(width: texels(size?.width ?? 0), height: texels(size?.height ?? 0)) }
}
