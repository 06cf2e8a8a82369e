// Checking an integration from its images. docs/doctor.md explains each mistake.

extension TAAResolver {
    /// Restarts the view's history, and reads back its next `frames` frames, 1 to 4096, without waiting for the GPU.
    /// Each arrives in a later `record` or `finished`.
    public func capture(_ view: TAAView, frames: Int = 16) throws -> TAARecording {
        var made: OpaquePointer?
        try check(taakitCapture(handle, view.handle, texels(frames), &made))
        return TAARecording(made)
    }
}

/// It may go to any thread. Letting it go ends its capture.
public final class TAARecording: @unchecked Sendable {
    private let handle: OpaquePointer?

    fileprivate init(_ handle: OpaquePointer?) { self.handle = handle }

    deinit { taakitDestroyRecording(handle) }

    /// Whether the last frame has arrived, or the capture has ended early.
    public var isDone: Bool { taakitRecordingDone(handle) }

    /// The doctor's verdict. It is slow, so keep it off the render thread.
    public func diagnose() throws -> TAAReport {
        var made: UnsafePointer<TaakitReport>?
        try check(taakitDiagnose(handle, &made))
        defer { taakitDestroyReport(made) }
        let report = made!.pointee
        return TAAReport(
            findings: UnsafeBufferPointer(start: report.findings, count: report.findingCount).map {
                TAAReport.Finding(mistake: $0.mistake, message: String(cString: $0.message), region: $0.region)
            },
            undecided: UnsafeBufferPointer(start: report.undecided, count: report.undecidedCount).map {
                String(cString: $0!)
            },
            conventions: report.conventions)
    }
}

public struct TAAReport {
    public struct Finding {
        public let mistake: TaakitMistake
        /// The mistake, and the setting or change that fixes it.
        public let message: String
        /// Of an object whose velocity is missing or wrong; otherwise of no size.
        public let region: TaakitRegion
    }

    public let findings: [Finding]
    /// A sentence for each thing that the frames held too little motion or detail to tell.
    public let undecided: [String]
    /// The declared conventions, with every fix that is a setting applied.
    public let conventions: TaakitConventions
}
