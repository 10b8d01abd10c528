//! Hands a frame's quads to the GPU: one texture, and usually one draw call.
//!
//! They go to macroquad's rendering backend as they are. Its batcher would copy each vertex twice,
//! at 40 bytes, and its shader's `lowp` texture coordinates would smear pixel type on phones.

use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams,
    RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    UniformsSource, VertexAttribute, VertexFormat, window,
};

const QUADS_PER_CALL: usize = 8192;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 pixel;
attribute vec2 texel;
attribute vec4 rgba;
uniform vec4 sizes;
varying highp vec2 uv;
varying lowp vec4 tint;
void main() {
    gl_Position = vec4(pixel / sizes.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
    uv = texel / sizes.zw;
    tint = rgba / 255.0;
}";
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 tint;
uniform sampler2D atlas;
void main() {
    gl_FragColor = tint * texture2D(atlas, uv);
}";

/// RGBA pixels, row by row from the top.
#[derive(Clone, Debug)]
pub struct Bitmap {
    pub width: u16,
    pub height: u16,
    pub rgba: Vec<u8>,
}

/// A point on the screen in physical pixels, the texel that it shows, and its tint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Corner {
    pub pixel: [f32; 2],
    pub texel: [u16; 2],
    pub rgba: [u8; 4],
}

/// Four corners, clockwise.
pub type Quad = [Corner; 4];

/// A frame: quads from back to front, over one colour.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub ground: [u8; 4],
    pub quads: Vec<Quad>,
}

pub struct Graphics {
    pipeline: Pipeline,
    bindings: Bindings,
    atlas_size: [f32; 2],
}

#[allow(unsafe_code)]
fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: `work` can't keep the reference, and makes no other call to macroquad while it has it.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

fn new_pipeline(gpu: &mut dyn RenderingBackend) -> Pipeline {
    let meta = ShaderMeta {
        images: vec!["atlas".to_owned()],
        uniforms: UniformBlockLayout {
            uniforms: vec![UniformDesc::new("sizes", UniformType::Float4)],
        },
    };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let Ok(shader) = gpu.new_shader(source, meta) else {
        panic!("the graphics driver refused the game's shader");
    };
    let attributes = [
        VertexAttribute::new("pixel", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Short2),
        VertexAttribute::new("rgba", VertexFormat::Byte4),
    ];
    let blend = |source| {
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        Some(BlendState::new(Equation::Add, source, rest))
    };
    let params = PipelineParams {
        color_blend: blend(BlendFactor::Value(BlendValue::SourceAlpha)),
        // Keeps the surface opaque, or what is behind it would show through translucent drawing.
        alpha_blend: blend(BlendFactor::One),
        ..Default::default()
    };
    gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

impl Graphics {
    pub fn new(atlas: &Bitmap) -> Graphics {
        let two_triangles = |quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner);
        let indices: Vec<u16> = (0..QUADS_PER_CALL as u16).flat_map(two_triangles).collect();
        with_backend(|gpu| {
            let texture = gpu.new_texture_from_rgba8(atlas.width, atlas.height, &atlas.rgba);
            gpu.texture_set_filter(texture, FilterMode::Nearest, MipmapFilterMode::None);
            let room = BufferSource::empty::<Quad>(QUADS_PER_CALL);
            let bindings = Bindings {
                vertex_buffers: vec![gpu.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    room,
                )],
                index_buffer: gpu.new_buffer(
                    BufferType::IndexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(&indices),
                ),
                images: vec![texture],
            };
            Graphics {
                pipeline: new_pipeline(gpu),
                bindings,
                atlas_size: [atlas.width.into(), atlas.height.into()],
            }
        })
    }

    pub fn draw(&self, picture: &Picture) {
        let [red, green, blue, _] = picture.ground.map(|channel| f32::from(channel) / 255.0);
        let (width, height) = window::screen_size();
        let sizes = [width, height, self.atlas_size[0], self.atlas_size[1]];
        with_backend(|gpu| {
            gpu.begin_default_pass(PassAction::Clear {
                color: Some((red, green, blue, 1.0)),
                depth: None,
                stencil: None,
            });
            gpu.apply_pipeline(&self.pipeline);
            gpu.apply_uniforms(UniformsSource::table(&sizes));
            for batch in picture.quads.chunks(QUADS_PER_CALL) {
                gpu.buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(batch));
                gpu.apply_bindings(&self.bindings);
                gpu.draw(0, 6 * batch.len() as i32, 1);
            }
            gpu.end_render_pass();
        });
    }
}
