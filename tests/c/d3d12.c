// A Direct3D 12 engine in C, for Windows, with D3DCompile. Its frames alternate between two greys on a checkerboard,
// which both stages have to average. A capture brings the output back.
#define COBJMACROS
#define INITGUID
#include <d3d12.h>
#include <d3dcompiler.h>

#include "expect.h"

#define SIDE 32

static ID3D12Device* device;
static ID3D12GraphicsCommandList* commands;

static ID3D12Resource* createTexture(DXGI_FORMAT format, D3D12_RESOURCE_STATES state) {
    const D3D12_HEAP_PROPERTIES heap = {.Type = D3D12_HEAP_TYPE_DEFAULT};
    const D3D12_RESOURCE_DESC description = {
        D3D12_RESOURCE_DIMENSION_TEXTURE2D,
        0,
        SIDE,
        SIDE,
        1,
        1,
        format,
        {1, 0},
        D3D12_TEXTURE_LAYOUT_UNKNOWN,
        D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET | D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS};
    void* made = NULL;
    EXPECT(SUCCEEDED(
        ID3D12Device_CreateCommittedResource(device, &heap, 0, &description, state, NULL, &IID_ID3D12Resource, &made)));
    return made;
}

static void transition(ID3D12Resource* resource, D3D12_RESOURCE_STATES from, D3D12_RESOURCE_STATES to) {
    const D3D12_RESOURCE_BARRIER barrier = {
        .Transition = {resource, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, from, to}};
    ID3D12GraphicsCommandList_ResourceBarrier(commands, 1, &barrier);
}

static const D3D12_RESOURCE_STATES readable =
    D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE | D3D12_RESOURCE_STATE_NON_PIXEL_SHADER_RESOURCE;

/// Half of the texels are 0.2 and the others 0.8, and `phase` says which.
static void drawCheckerboard(ID3D12Resource* color, D3D12_CPU_DESCRIPTOR_HANDLE target, int phase) {
    transition(color, readable, D3D12_RESOURCE_STATE_RENDER_TARGET);
    ID3D12GraphicsCommandList_ClearRenderTargetView(commands, target, ((float[]){0.2F, 0.2F, 0.2F, 1}), 0, NULL);
    for (LONG y = 12; y < 20; ++y)
        for (LONG x = 12 + (y + phase) % 2; x < 20; x += 2)
            ID3D12GraphicsCommandList_ClearRenderTargetView(commands, target, ((float[]){0.8F, 0.8F, 0.8F, 1}), 1,
                                                            (&(D3D12_RECT){x, y, x + 1, y + 1}));
    transition(color, D3D12_RESOURCE_STATE_RENDER_TARGET, readable);
}

static void run(void) {
    ID3D12CommandQueue* queue = NULL;
    ID3D12Fence* fence = NULL;
    ID3D12Device_CreateCommandQueue(device, &(D3D12_COMMAND_QUEUE_DESC){0}, &IID_ID3D12CommandQueue, (void**)&queue);
    ID3D12Device_CreateFence(device, 0, 0, &IID_ID3D12Fence, (void**)&fence);
    EXPECT(SUCCEEDED(ID3D12GraphicsCommandList_Close(commands)));
    ID3D12CommandQueue_ExecuteCommandLists(queue, 1, (ID3D12CommandList**)&commands);
    ID3D12CommandQueue_Signal(queue, fence, 1);
    ID3D12Fence_SetEventOnCompletion(fence, 1, NULL);
}

static void resolveFrames(TaakitResolver* resolver, TaakitStage stage) {
    void* allocator = NULL;
    ID3D12DescriptorHeap* heap = NULL;
    ID3D12Device_CreateCommandAllocator(device, 0, &IID_ID3D12CommandAllocator, &allocator);
    ID3D12Device_CreateCommandList(device, 0, 0, allocator, NULL, &IID_ID3D12GraphicsCommandList, (void**)&commands);
    const D3D12_DESCRIPTOR_HEAP_DESC oneTarget = {D3D12_DESCRIPTOR_HEAP_TYPE_RTV, 1, 0, 0};
    ID3D12Device_CreateDescriptorHeap(device, &oneTarget, &IID_ID3D12DescriptorHeap, (void**)&heap);
    D3D12_CPU_DESCRIPTOR_HANDLE target;
    heap->lpVtbl->GetCPUDescriptorHandleForHeapStart(heap, &target);
    TaakitD3d12Images images;
    taakitInitD3d12Images(&images, sizeof images);
    images.color.resource = createTexture(DXGI_FORMAT_R16G16B16A16_FLOAT, readable);
    images.depth.resource = createTexture(DXGI_FORMAT_R32_FLOAT, readable);
    images.output.resource = createTexture(DXGI_FORMAT_R16G16B16A16_FLOAT, stage == TaakitStageCompute
                                                                               ? D3D12_RESOURCE_STATE_UNORDERED_ACCESS
                                                                               : D3D12_RESOURCE_STATE_RENDER_TARGET);
    ID3D12Device_CreateRenderTargetView(device, images.color.resource, NULL, target);

    TaakitSettings settings;
    taakitInitSettings(&settings, sizeof settings, TaakitClipSpaceD3d12Reversed);
    settings.stage = stage;
    settings.colorRange = TaakitColorRangeToneMapped;
    TaakitFrameInput input;
    taakitInitFrameInput(&input, sizeof input);
    input.size = (TaakitSize){SIDE, SIDE};
    TaakitView* view;
    TaakitFrame* frame;
    TaakitRecording* recording;
    EXPECT_OK(taakitCreateView(&settings, &view));
    EXPECT_OK(taakitCreateFrame(&frame));
    EXPECT_OK(taakitCapture(resolver, view, 24, &recording));
    for (int time = 0; time < 24; ++time) {
        EXPECT_OK(taakitBeginFrame(view, &input, frame));
        drawCheckerboard(images.color.resource, target, time);
        const TaakitStatus status = taakitRecordD3d12(resolver, commands, frame, &images);
        fputs(taakitCompilerLog(resolver), stderr);
        EXPECT_OK(status);
    }
    run();
    taakitFinished(resolver, frame);

    TaakitReadback last;
    taakitInitReadback(&last, sizeof last);
    EXPECT_OK(taakitGetRecordedFrame(recording, 23, &last));
    const int centre = 4 * (16 * SIDE + 16);
    printf("from %.2f to %.2f, and %.2f on the ground\n", last.color[centre], last.output[centre], last.output[0]);
    EXPECT(last.output[centre] > 0.4F && last.output[centre] < 0.6F && last.output[0] > 0.19F &&
           last.output[0] < 0.21F);
    taakitDestroyRecording(recording);
    taakitDestroyFrame(frame);
    taakitDestroyView(view);
}

int main(void) {
    EXPECT(SUCCEEDED(D3D12CreateDevice(NULL, D3D_FEATURE_LEVEL_11_0, &IID_ID3D12Device, (void**)&device)));
    const TaakitD3d12Device info = {sizeof info, device, (void (*)(void))D3D12SerializeRootSignature,
                                    (void (*)(void))D3DCompile};
    TaakitResolver* resolver;
    EXPECT_OK(taakitCreateD3d12Resolver(&info, &resolver));
    resolveFrames(resolver, TaakitStageCompute);
    resolveFrames(resolver, TaakitStageFragment);
    taakitDestroyResolver(resolver);
    return EXIT_SUCCESS;
}
