// For the page that wgsl.cmake writes. It logs each warning and error, then their count.
async function complaintsOf(device, vertex, script) {
    const module = device.createShaderModule({code: script.text});
    const complaints = (await module.getCompilationInfo()).messages.map((one) => `${one.lineNum}: ${one.message}`);
    const outputs = script.text.slice(script.text.lastIndexOf("@location(0)")).match(/@location/g) ?? [];
    const depth = {format: "depth32float", depthWriteEnabled: true, depthCompare: "always"};
    for (const features of script.id === "Vertex" ? [] : [0, 1022]) {
        const stage = {module, constants: {0: features}};
        const pipeline = script.id.endsWith("Compute")
            ? device.createComputePipelineAsync({layout: "auto", compute: stage})
            : device.createRenderPipelineAsync({
                  layout: "auto",
                  vertex: {module: vertex},
                  fragment: {...stage, targets: outputs.map(() => ({format: "rgba16float"}))},
                  depthStencil: script.id.endsWith("WithDepth") ? depth : undefined,
              });
        await pipeline.catch((error) => complaints.push(error.message));
    }
    return complaints.map((text) => `${script.id}: ${text}`);
}

async function main() {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const vertex = device.createShaderModule({code: document.getElementById("Vertex").text});
    const scripts = [...document.querySelectorAll("script[type=wgsl]")];
    const complaints = [];
    for (const script of scripts) complaints.push(...(await complaintsOf(device, vertex, script)));
    complaints.forEach((text) => console.log(text));
    console.log(`${scripts.length} modules, ${complaints.length} complaints`);
}

main().catch((error) => console.log(error.message)).finally(() => window.close());
